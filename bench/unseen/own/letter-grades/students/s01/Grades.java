import java.util.Scanner;

public class Grades {
   public static void main(String[] args) {
      Scanner sc = new Scanner(System.in);
      int a = 0, b = 0, c = 0, d = 0, f = 0;
      System.out.print("How many students are in the class? ");
      int size = sc.nextInt();
      for (int i = 1; i <= size; i++) {
         System.out.print("Score for student " + i + ": ");
         int mark = sc.nextInt();
         if (mark < 60) f++;
         else if (mark < 70) d++;
         else if (mark < 80) c++;
         else if (mark < 90) b++;
         else a++;
      }
      System.out.println();
      System.out.println(a + " student(s) got an A");
      System.out.println(b + " student(s) got a B");
      System.out.println(c + " student(s) got a C");
      System.out.println(d + " student(s) got a D");
      System.out.println(f + " student(s) got an F");
   }
}
