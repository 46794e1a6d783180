package fairmark.canvas;

import java.awt.Color;
import java.awt.Font;

/** One run's scale, pen and font, and the way from the program's coordinates to the canvas's. */
final class Easel {
    static final int SIDE = 512;
    static final double PEN_RADIUS = 0.002;

    int width = SIDE;
    int height = SIDE;
    double left = 0;
    double right = 1;
    double bottom = 0;
    double top = 1;
    double penRadius = PEN_RADIUS;
    Color pen = Color.BLACK;
    Color background = Color.WHITE;
    /** Null for the default, which is made only if it is asked for. */
    Font font;

    void shape(int kind, int look, double x, double y, double halfWidth, double halfHeight) {
        requireFinite(x, "x");
        requireFinite(y, "y");
        requireSize(halfWidth, "the width");
        requireSize(halfHeight, "the height");
        double across = right - left;
        double up = top - bottom;
        Canvas.stroke(kind, pen.getRGB(), look, (x - left) / across, (top - y) / up, Math.abs(halfWidth / across),
                Math.abs(halfHeight / up));
    }

    /** A dot as wide as the pen, which no scale changes. */
    void point(double x, double y) {
        double radius = penRadius * SIDE / 2;
        shape(Canvas.OVAL, 0, x, y, Math.abs(right - left) * radius / width, Math.abs(top - bottom) * radius / height);
    }

    /** A polygon or a line is sent as its edges, and then as the box round it. */
    void around(int kind, double[] x, double[] y) {
        require(x, "the array of x");
        require(y, "the array of y");
        if (x.length != y.length) {
            throw new IllegalArgumentException("the arrays of x and y differ in length");
        }
        if (x.length > 0) {
            for (int at = x.length > 2 ? 0 : 1; at < x.length; at++) {
                int from = (at + x.length - 1) % x.length;
                edge(x[from], y[from], x[at], y[at]);
            }
            double[] across = range(x);
            double[] up = range(y);
            shape(kind, 0, across[0], up[0], across[1], up[1]);
        }
    }

    void edge(double x0, double y0, double x1, double y1) {
        double across = right - left;
        double up = top - bottom;
        Canvas.stroke(Canvas.EDGE, 0, 0, ((x0 + x1) / 2 - left) / across, (top - (y0 + y1) / 2) / up,
                (x1 - x0) / 2 / across, (y0 - y1) / 2 / up);
    }

    /** The middle of the values, and half their spread. */
    private static double[] range(double[] values) {
        double low = values[0];
        double high = low;
        for (double value : values) {
            low = Math.min(low, value);
            high = Math.max(high, value);
        }
        return new double[] {(low + high) / 2, (high - low) / 2};
    }

    static <T> T require(T value, String name) {
        if (value == null) {
            throw new IllegalArgumentException(name + " must not be null");
        }
        return value;
    }

    static void requireFinite(double value, String name) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be a finite number, not " + value);
        }
    }

    static void requireSize(double value, String name) {
        requireFinite(value, name);
        if (value < 0) {
            throw new IllegalArgumentException(name + " must not be negative");
        }
    }

    static void requireRange(double min, double max) {
        requireFinite(min, "min");
        requireFinite(max, "max");
        if (min == max) {
            throw new IllegalArgumentException("min and max must differ");
        }
    }
}
