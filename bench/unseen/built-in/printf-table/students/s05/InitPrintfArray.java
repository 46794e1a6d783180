/* printf practice, Sample Student, period 3 */
public class InitPrintfArray {
  public static void main(String[] args) {
    int[] t = new int[5];
    t[0] = 87;
    t[1] = 56;
    t[2] = 78;
    t[3] = 99;
    t[4] = 102;
    System.out.println("Lab 6: printf practice\n");
    System.out.format("%s\t%s%n", "Index", "Value");
    int p = 0;
    while (p < t.length) {
      System.out.format("%5d\t%5d%n", p, t[p]);
      p = p + 1;
    }
    System.out.println("\nThe array has " + t.length + " elements.");
  }
}
