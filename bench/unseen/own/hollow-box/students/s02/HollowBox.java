import java.util.Scanner;

public class HollowBox {
  static void line(int n, boolean solid) {
    for (int i = 1; i <= n; i++) System.out.print(solid || i == 1 || i == n ? "*" : " ");
    System.out.println();
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.println("Enter the width");
    int w = in.nextInt();
    System.out.println("Enter the height");
    int h = in.nextInt();
    line(w, true);
    for (int i = 0; i < h - 2; i++) line(w, false);
    line(w, true);
  }
}
