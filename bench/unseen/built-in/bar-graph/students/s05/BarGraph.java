/**
 * Prints how many students got each grade.
 *
 * @author Sample Student
 * @version Java 17, 2025-11-26
 */
public class BarGraph {
  public static void main(String[] args) {
    int[] tally = new int[11];
    tally[6] = 1;
    tally[7] = 2;
    tally[8] = 4;
    tally[9] = 2;
    tally[10] = 1;
    System.out.println("GRADE DISTRIBUTION:");
    System.out.println();
    int row = 0, people = 0;
    while (row < 11) {
      if (row < 10) System.out.print(row + "0-" + row + "9: ");
      else System.out.print("  100: ");
      int left = tally[row];
      while (left > 0) {
        System.out.print("*");
        left--;
        people++;
      }
      System.out.print("\n");
      row++;
    }
    System.out.println("\nEach star is one student (" + people + " in the class).");
  }
}
