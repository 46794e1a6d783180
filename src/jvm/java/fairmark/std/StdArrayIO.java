package fairmark.std;

/** Stands in for the printing half of Princeton's class of this name: the size, and then the values. */
public class StdArrayIO {
    protected StdArrayIO() {}

    public static void print(int[] values) {
        StdOut.println(values.length);
        row(values);
    }

    public static void print(double[] values) {
        StdOut.println(values.length);
        row(values);
    }

    public static void print(boolean[] values) {
        StdOut.println(values.length);
        row(values);
    }

    public static void print(int[][] table) {
        StdOut.println(table.length + " " + table[0].length);
        for (int[] values : table) {
            row(values);
        }
    }

    public static void print(double[][] table) {
        StdOut.println(table.length + " " + table[0].length);
        for (double[] values : table) {
            row(values);
        }
    }

    public static void print(boolean[][] table) {
        StdOut.println(table.length + " " + table[0].length);
        for (boolean[] values : table) {
            row(values);
        }
    }

    private static void row(int[] values) {
        for (int value : values) {
            StdOut.printf("%9d ", value);
        }
        StdOut.println();
    }

    private static void row(double[] values) {
        for (double value : values) {
            StdOut.printf("%9.5f ", value);
        }
        StdOut.println();
    }

    private static void row(boolean[] values) {
        for (boolean value : values) {
            StdOut.print(value ? "1 " : "0 ");
        }
        StdOut.println();
    }
}
