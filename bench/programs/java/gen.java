import java.util.Random;

public class gen {
  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    int n = 1 + random.nextInt(8);
    StringBuilder text = new StringBuilder().append(n).append('\n');
    while (n-- > 0) text.append(random.nextInt(1000000000)).append(' ');
    System.out.println(text);
  }
}
