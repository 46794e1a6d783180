// Lab: scores

import java.util.Scanner;

public class Main {
   static int ask(Scanner stdin, int q) {
      System.out.print("Grade " + q + ": ");
      return stdin.nextInt();
   }

   public static void main(String[] args) {
      // get the data from the user
      int t = 0, mx = Integer.MIN_VALUE, q = 0;
      Scanner stdin = new Scanner(System.in);
      System.out.print("Class size? ");
      int qty = stdin.nextInt();
      int np = qty;
      int[] vals = new int[qty];
      while (q != qty) {
         vals[q] = ask(stdin, q + 1);
         if (vals[q] < 60) {
            np -= 1;
         }
         mx = Math.max(mx, vals[q]);
         t += vals[q];
         q++;
      }
      double mid = 1.0 * t / qty;
      System.out.println("Mean grade = " + mid);
      System.out.println("Max grade = " + mx);
      System.out.println(np + "/" + qty + " passing");
   }
}
