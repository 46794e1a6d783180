/* Sample Student, period 4
   Finds duplicates in an array without a second array.
   11/16/25, Java SE 17 */
public class Duplicate_SS {
    public static void main(String[] args) {
        int[] a = new int[50];
        for (int i = 0; i < 50; i++) {
            a[i] = (int) (Math.random() * 50) + 1;
            System.out.printf("%4d", a[i]);
            if (i % 5 == 4) System.out.println();
        }
        System.out.println("\nvalue, indices");
        int total = 0;
        for (int v = 1; v <= 50; v++) {
            String line = "" + v;
            int hits = 0;
            for (int i = 0; i < 50; i++) {
                if (a[i] == v) {
                    line += ", " + i;
                    hits++;
                }
            }
            if (hits > 1) {
                System.out.println(line);
                total++;
            }
        }
        System.out.println("Total number of duplicates: " + total);
    }
}
