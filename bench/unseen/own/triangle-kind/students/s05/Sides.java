import java.util.Scanner;

public class Sides {
  public static void main(String[] args) {
    Scanner kb = new Scanner(System.in);
    System.out.print("First side: ");
    int s1 = kb.nextInt();
    System.out.print("Second side: ");
    int s2 = kb.nextInt();
    System.out.print("Third side: ");
    int s3 = kb.nextInt();
    if (s1 + s2 <= s3) {
      System.out.println("Invalid triangle!");
      return;
    }
    if (s1 == s2 && s1 == s3) System.out.println("Type: equilateral");
    else if (s1 == s2 || s1 == s3 || s2 == s3) System.out.println("Type: isosceles");
    else System.out.println("Type: scalene");
  }
}
