import java.util.Arrays;
import java.util.Scanner;

public class Triangle {
   public static void main(String[] args) {
      Scanner sc = new Scanner(System.in);
      int[] s = new int[3];
      for (int i = 0; i < 3; i++) {
         System.out.print("Side " + (i + 1) + ": ");
         s[i] = sc.nextInt();
      }
      Arrays.sort(s);
      if (s[0] + s[1] <= s[2]) System.out.println("These sides are invalid, they do not make a triangle.");
      else if (s[0] == s[2]) System.out.println("This is an Equilateral triangle.");
      else if (s[0] == s[1] || s[1] == s[2]) System.out.println("This is an Isosceles triangle.");
      else System.out.println("This is a Scalene triangle.");
   }
}
