package fairmark.canvas;

import fairmark.runtime.Hooks;
import java.awt.Color;
import java.awt.Font;
import java.util.NoSuchElementException;

/** Stands in for Princeton's class of this name. It has no window, and nobody touches its keys or its mouse. */
public class StdDraw extends Palette {
    protected StdDraw() {}

    public static void setCanvasSize() {
        setCanvasSize(Easel.SIDE, Easel.SIDE);
    }

    public static void setCanvasSize(int width, int height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a side of the canvas must be at least 1");
        }
        Canvas.easel().width = width;
        Canvas.easel().height = height;
        clear();
    }

    public static void setXscale() {
        setXscale(0, 1);
    }

    public static void setYscale() {
        setYscale(0, 1);
    }

    public static void setScale() {
        setScale(0, 1);
    }

    public static void setXscale(double min, double max) {
        Easel.requireRange(min, max);
        Canvas.easel().left = min;
        Canvas.easel().right = max;
    }

    public static void setYscale(double min, double max) {
        Easel.requireRange(min, max);
        Canvas.easel().bottom = min;
        Canvas.easel().top = max;
    }

    public static void setScale(double min, double max) {
        setXscale(min, max);
        setYscale(min, max);
    }

    public static void clear() {
        clear(WHITE);
    }

    public static void clear(Color color) {
        Canvas.easel().background = Easel.require(color, "the colour");
        Canvas.stroke(Canvas.CLEAR, color.getRGB(), 0, 0.5, 0.5, 0.5, 0.5);
    }

    public static Color getBackgroundColor() {
        return Canvas.easel().background;
    }

    public static void setTitle(String title) {
        Easel.require(title, "the title");
    }

    public static void setVisible(boolean isVisible) {}

    public static void close() {}

    public static void save(String file) {
        Easel.require(file, "the file name");
    }

    public static void setPenColor() {
        setPenColor(BLACK);
    }

    public static void setPenColor(Color color) {
        Canvas.easel().pen = Easel.require(color, "the colour");
    }

    public static void setPenColor(int red, int green, int blue) {
        setPenColor(new Color(red, green, blue));
    }

    public static Color getPenColor() {
        return Canvas.easel().pen;
    }

    public static void setPenRadius() {
        setPenRadius(Easel.PEN_RADIUS);
    }

    public static void setPenRadius(double radius) {
        Easel.requireSize(radius, "the radius");
        if (radius != Canvas.easel().penRadius) {
            Canvas.easel().penRadius = radius;
            Canvas.stroke(Canvas.PEN, 0, 0, 0, 0, radius / 2, radius / 2);
        }
    }

    public static double getPenRadius() {
        return Canvas.easel().penRadius;
    }

    public static void setFont() {
        Canvas.easel().font = null;
    }

    public static void setFont(Font font) {
        Canvas.easel().font = Easel.require(font, "the font");
    }

    public static Font getFont() {
        Font font = Canvas.easel().font;
        return font == null ? new Font("SansSerif", Font.PLAIN, 16) : font;
    }

    public static void point(double x, double y) {
        Canvas.easel().point(x, y);
    }

    public static void line(double x0, double y0, double x1, double y1) {
        Canvas.easel().around(Canvas.MARK, new double[] {x0, x1}, new double[] {y0, y1});
    }

    public static void arc(double x, double y, double radius, double angle1, double angle2) {
        Easel.requireFinite(angle1, "angle1");
        Easel.requireFinite(angle2, "angle2");
        double degrees = angle2 < angle1 ? ((angle2 - angle1) % 360 + 360) % 360 : Math.min(angle2 - angle1, 360);
        int edges = 1 + (int) (degrees / 8);
        for (int at = 0; at < edges; at++) {
            double from = Math.toRadians(angle1 + degrees * at / edges);
            double to = Math.toRadians(angle1 + degrees * (at + 1) / edges);
            Canvas.easel().edge(x + radius * Math.cos(from), y + radius * Math.sin(from), x + radius * Math.cos(to),
                    y + radius * Math.sin(to));
        }
        circle(x, y, radius);
    }

    public static void circle(double x, double y, double radius) {
        ellipse(x, y, radius, radius);
    }

    public static void filledCircle(double x, double y, double radius) {
        filledEllipse(x, y, radius, radius);
    }

    public static void square(double x, double y, double halfLength) {
        rectangle(x, y, halfLength, halfLength);
    }

    public static void filledSquare(double x, double y, double halfLength) {
        filledRectangle(x, y, halfLength, halfLength);
    }

    public static void rectangle(double x, double y, double halfWidth, double halfHeight) {
        Canvas.easel().shape(Canvas.MARK, 0, x, y, halfWidth, halfHeight);
    }

    public static void filledRectangle(double x, double y, double halfWidth, double halfHeight) {
        Canvas.easel().shape(Canvas.BOX, 0, x, y, halfWidth, halfHeight);
    }

    public static void ellipse(double x, double y, double semiMajor, double semiMinor) {
        Canvas.easel().shape(Canvas.MARK, 1, x, y, semiMajor, semiMinor);
    }

    public static void filledEllipse(double x, double y, double semiMajor, double semiMinor) {
        Canvas.easel().shape(Canvas.OVAL, 0, x, y, semiMajor, semiMinor);
    }

    public static void polygon(double[] x, double[] y) {
        Canvas.easel().around(Canvas.MARK, x, y);
    }

    public static void filledPolygon(double[] x, double[] y) {
        Canvas.easel().around(Canvas.BOX, x, y);
    }

    public static void text(double x, double y, String text) {
        if (!Easel.require(text, "the text").isBlank()) {
            Canvas.easel().shape(Canvas.MARK, text.hashCode(), x, y, 0, 0);
        }
    }

    public static void text(double x, double y, String text, double degrees) {
        Easel.requireFinite(degrees, "the angle");
        text(x, y, text);
    }

    public static void textLeft(double x, double y, String text) {
        text(x, y, text);
    }

    public static void textRight(double x, double y, String text) {
        text(x, y, text);
    }

    public static void picture(double x, double y, String file) {
        picture(x, y, file, 0, 0);
    }

    public static void picture(double x, double y, String file, double degrees) {
        picture(x, y, file, 0, 0, degrees);
    }

    public static void picture(double x, double y, String file, double width, double height) {
        picture(x, y, file, width, height, 0);
    }

    public static void picture(double x, double y, String file, double width, double height, double degrees) {
        Easel.require(file, "the file name");
        Easel.requireFinite(degrees, "the angle");
        // The file is not read, so a picture is known by its name and taken to be in colour.
        Color pen = getPenColor();
        setPenColor(GRAY);
        try {
            Canvas.easel().shape(Canvas.MARK, file.hashCode(), x, y, width / 2, height / 2);
        } finally {
            setPenColor(pen);
        }
    }

    public static void enableDoubleBuffering() {
        Canvas.event(Canvas.BUFFER);
    }

    public static void disableDoubleBuffering() {
        Canvas.event(Canvas.UNBUFFER);
    }

    public static void show() {
        Canvas.event(Canvas.SHOW);
    }

    public static void show(int millis) {
        show();
        pause(millis);
        enableDoubleBuffering();
    }

    public static void pause(int millis) {
        Easel.requireSize(millis, "the pause");
        Hooks.sleep(millis);
    }

    public static boolean isMousePressed() {
        return poll();
    }

    public static boolean mousePressed() {
        return poll();
    }

    public static double mouseX() {
        return 0;
    }

    public static double mouseY() {
        return 0;
    }

    public static boolean hasNextKeyTyped() {
        return poll();
    }

    public static char nextKeyTyped() {
        throw new NoSuchElementException("no key has been typed");
    }

    public static boolean isKeyPressed(int keycode) {
        return poll();
    }

    private static boolean poll() {
        Canvas.event(Canvas.POLL);
        return false;
    }
}
