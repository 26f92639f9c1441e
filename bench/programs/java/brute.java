import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class brute {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    in.readLine();
    long sum = 0;
    for (String word : in.readLine().trim().split(" ")) sum += Long.parseLong(word);
    System.out.println(sum);
  }
}
