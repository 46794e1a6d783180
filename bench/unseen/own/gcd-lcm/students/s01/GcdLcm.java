import java.util.Scanner;

public class GcdLcm {
   public static void main(String[] args) {
      Scanner sc = new Scanner(System.in);
      System.out.print("First number: ");
      int n1 = sc.nextInt();
      System.out.print("Second number: ");
      int n2 = sc.nextInt();
      int gcd = 1;
      for (int i = 1; i < n1 && i < n2; i++) {
         if (n1 % i == 0 && n2 % i == 0) gcd = i;
      }
      System.out.println("The GCD is " + gcd);
      System.out.println("The LCM is " + n1 * n2 / gcd);
   }
}
