// Sample Student
import java.util.Scanner;

public class Main {
  static Scanner s = new Scanner(System.in);

  public static void main(String[] args) {
    // get the data from the user
    int made = 0, z = 0, added = 0;
    System.out.print("Number of students: ");
    int total1 = s.nextInt();
    int[] list = new int[total1];
    // work out the statistics
    do {
      System.out.print("Mark #" + (1 + z) + ": ");
      list[z++] = s.nextInt();
    }
    while (z < total1);
    int largest = list[0];
    z = 0;
    while (total1 > z) {
      added += list[z];
      largest = list[z] > largest ? list[z] : largest;
      if (60 <= list[z]) ++made;
      ++z;
    }
    output(added / (double) total1, largest, made, total1);
  }

  static void output(double ave, int largest, int made, int total1) {
    System.out.println("Average: " + ave);
    System.out.println("Best: " + largest);
    System.out.println(made + " of " + total1 + " got a pass");
  }
}
