/* scores exercise
   Sample Student */
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("How many tests? ");
        double[] tests = new double[keyboard.nextInt()];
        for (int i = 0; i < tests.length; i++) {
            tests[i] = keyboard.nextDouble();
        }
        System.out.printf("avg %.2f, max %.0f, passing %d%n", mean(tests), max(tests), passing(tests));
    }

    static double mean(double[] a) {
        double s = 0;
        for (double d : a) s += d;
        return s / a.length;
    }

    static double max(double[] a) {
        double m = a[0];
        for (double d : a) m = Math.max(m, d);
        return m;
    }

    static int passing(double[] a) {
        int c = 0;
        for (double d : a) if (d >= 60) c++;
        return c;
    }
}
