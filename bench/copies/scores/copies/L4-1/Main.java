// Lab: scores

import java.util.Scanner;

public class Main {
   static int[] load(Scanner keyboard, int howMany) {
      int[] tests = new int[howMany];
      for (int t = 0; t < howMany; t++) {
         System.out.print("Mark #" + (t + 1) + ": ");
         tests[t] = keyboard.nextInt();
      }
      return tests;
   }

   public static void main(String[] args) {
      int passing = 0, points = 0;
      Scanner keyboard = new Scanner(System.in);
      System.out.print("Number of students: ");
      int howMany = keyboard.nextInt();
      int[] tests = load(keyboard, howMany);
      int high = tests[0];
      for (int t = 0; t < howMany; t++) {
         points = points + tests[t];
         if (tests[t] > high) {
            high = tests[t];
         }
         if (tests[t] >= 60) {
            passing++;
         }
      }
      double classAvg = (double) points / howMany;
      System.out.println("Average: " + classAvg);
      System.out.println("Best: " + high);
      System.out.println(passing + " of " + howMany + " got a pass");
   }
}
