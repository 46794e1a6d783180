import java.util.Scanner;

public class Cesare {
  public static void main(String[] args) {
    Scanner tastiera = new Scanner(System.in);
    System.out.print("Frase: ");
    StringBuilder f = new StringBuilder(tastiera.nextLine());
    System.out.print("Spostamento: ");
    int k = tastiera.nextInt();
    for (int i = 0; i < f.length(); i++) {
      char c = f.charAt(i);
      if (c > 127 || !Character.isLetter(c)) continue;
      char fine = Character.isUpperCase(c) ? 'Z' : 'z';
      f.setCharAt(i, (char) (c + k > fine ? c + k - 26 : c + k));
    }
    System.out.println("Frase cifrata: " + f);
  }
}
