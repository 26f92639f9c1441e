// Prints one random input. Keep it small: small cases find most bugs, and run fastest.
import java.util.Random;

public class Generator {
  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    int n = 1 + random.nextInt(10);
    System.out.println(n);
    for (int i = 1; i <= n; i++) System.out.print(1 + random.nextInt(100) + (i < n ? " " : "\n"));
  }
}
