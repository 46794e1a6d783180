package fairmark.std;

/** Stands in for Princeton's class of this name. An array is read and printed as its size, and then its values. */
public class StdArrayIO {
    protected StdArrayIO() {}

    public static int[] readInt1D() {
        return filled(new int[StdIn.readInt()]);
    }

    public static int[][] readInt2D() {
        int[][] table = new int[StdIn.readInt()][StdIn.readInt()];
        for (int[] row : table) {
            filled(row);
        }
        return table;
    }

    private static int[] filled(int[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = StdIn.readInt();
        }
        return values;
    }

    public static double[] readDouble1D() {
        return filled(new double[StdIn.readInt()]);
    }

    public static double[][] readDouble2D() {
        double[][] table = new double[StdIn.readInt()][StdIn.readInt()];
        for (double[] row : table) {
            filled(row);
        }
        return table;
    }

    private static double[] filled(double[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = StdIn.readDouble();
        }
        return values;
    }

    public static boolean[] readBoolean1D() {
        return filled(new boolean[StdIn.readInt()]);
    }

    public static boolean[][] readBoolean2D() {
        boolean[][] table = new boolean[StdIn.readInt()][StdIn.readInt()];
        for (boolean[] row : table) {
            filled(row);
        }
        return table;
    }

    private static boolean[] filled(boolean[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = StdIn.readBoolean();
        }
        return values;
    }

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
