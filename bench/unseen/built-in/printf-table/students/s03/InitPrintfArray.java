/* Sample Student, period 4
   Draws the index and value table in a box.
   11/18/25, Java SE 17 */
public class InitPrintfArray {
    // one row of the box
    static String row(Object left, Object right) {
        return String.format("| %5s | %5s |", left, right);
    }

    public static void main(String[] args) {
        int[] a = new int[] {87, 56, 78, 99, 102};
        String edge = "+-------+-------+";
        System.out.println(edge);
        System.out.println(row("INDEX", "VALUE"));
        System.out.println(edge);
        for (int i = 0; i < a.length; i++) System.out.println(row(i, a[i]));
        System.out.println(edge);
    }
}
