package fairmark.std;

import fairmark.canvas.StdDraw;
import java.util.Arrays;

/** Stands in for Princeton's class of this name. A range excludes its end. */
public class StdStats {
    protected StdStats() {}

    public static int max(int[] values) {
        return Arrays.stream(values).max().orElse(Integer.MIN_VALUE);
    }

    public static double max(double[] values) {
        return max(values, 0, values.length);
    }

    public static double max(double[] values, int from, int to) {
        return Arrays.stream(values, from, to).max().orElse(Double.NEGATIVE_INFINITY);
    }

    public static int min(int[] values) {
        return Arrays.stream(values).min().orElse(Integer.MAX_VALUE);
    }

    public static double min(double[] values) {
        return min(values, 0, values.length);
    }

    public static double min(double[] values, int from, int to) {
        return Arrays.stream(values, from, to).min().orElse(Double.POSITIVE_INFINITY);
    }

    public static double mean(int[] values) {
        return mean(widened(values));
    }

    public static double mean(double[] values) {
        return mean(values, 0, values.length);
    }

    public static double mean(double[] values, int from, int to) {
        return Arrays.stream(values, from, to).average().orElse(Double.NaN);
    }

    public static double var(int[] values) {
        return var(widened(values));
    }

    public static double var(double[] values) {
        return values.length == 0 ? Double.NaN : squaredDeviations(values) / (values.length - 1);
    }

    public static double varp(double[] values) {
        return squaredDeviations(values) / values.length;
    }

    public static double stddev(int[] values) {
        return Math.sqrt(var(values));
    }

    public static double stddev(double[] values) {
        return Math.sqrt(var(values));
    }

    public static double stddevp(double[] values) {
        return Math.sqrt(varp(values));
    }

    public static double var(double[] values, int from, int to) {
        return var(Arrays.stream(values, from, to).toArray());
    }

    public static double varp(double[] values, int from, int to) {
        return varp(Arrays.stream(values, from, to).toArray());
    }

    public static double stddev(double[] values, int from, int to) {
        return stddev(Arrays.stream(values, from, to).toArray());
    }

    public static double stddevp(double[] values, int from, int to) {
        return stddevp(Arrays.stream(values, from, to).toArray());
    }

    public static void plotPoints(double[] values) {
        StdDraw.setXscale(-1, values.length);
        StdDraw.setPenRadius(1.0 / (3 * values.length));
        for (int i = 0; i < values.length; i++) {
            StdDraw.point(i, values[i]);
        }
    }

    public static void plotLines(double[] values) {
        StdDraw.setXscale(-1, values.length);
        StdDraw.setPenRadius();
        for (int i = 0; i + 1 < values.length; i++) {
            StdDraw.line(i, values[i], i + 1, values[i + 1]);
        }
    }

    public static void plotBars(double[] values) {
        StdDraw.setXscale(-1, values.length);
        for (int i = 0; i < values.length; i++) {
            double half = values[i] / 2;
            StdDraw.filledRectangle(i, half, 0.25, half);
        }
    }

    private static double[] widened(int[] values) {
        return Arrays.stream(values).asDoubleStream().toArray();
    }

    private static double squaredDeviations(double[] values) {
        double mean = mean(values);
        double sum = 0;
        for (double value : values) {
            sum += (value - mean) * (value - mean);
        }
        return sum;
    }
}
