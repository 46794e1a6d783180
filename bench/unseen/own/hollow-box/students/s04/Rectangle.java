import java.util.Scanner;

public class Rectangle {
   public static void main(String[] args) {
      Scanner input = new Scanner(System.in);
      System.out.println("Width and height?");
      int w = input.nextInt();
      int h = input.nextInt();
      for (int i = 1; i <= w; i++) {
         for (int j = 1; j <= h; j++) {
            if (i == 1 || i == w || j == 1 || j == h) System.out.print("*");
            else System.out.print(" ");
         }
         System.out.println();
      }
   }
}
