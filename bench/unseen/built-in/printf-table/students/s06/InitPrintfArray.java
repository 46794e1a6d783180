/**
 * Shows every index next to its value.
 *
 * @author Sample Student
 * @version Java 17, 2025-11-21
 */
public class InitPrintfArray {
    static final int[] DATA = {87, 56, 78, 99, 120};

    public static void main(String[] args) {
        String layout = "%5s %6s%n";
        System.out.printf(layout, "Index", "Value");
        for (int i = 0; i != DATA.length; ++i) {
            System.out.printf(layout, i, DATA[i]);
        }
    }
}
