package fairmark.std;

import edu.princeton.cs.algs4.Picture;
import fairmark.runtime.Hooks;
import java.awt.Color;

/** Stands in for Princeton's class of this name: one picture, which is never shown. */
public class StdPicture {
    private static final int SIDE = 512;

    private static Picture picture;

    protected StdPicture() {}

    /** Forgets the last case's picture. */
    public static void reset() {
        picture = null;
    }

    private static Picture picture() {
        if (picture == null) {
            init(SIDE, SIDE);
        }
        return picture;
    }

    public static void init(int width, int height) {
        picture = new Picture(width, height);
    }

    public static void read(String file) {
        picture = new Picture(file);
    }

    public static void save(String file) {
        picture().save(file);
    }

    public static int width() {
        return picture().width();
    }

    public static int height() {
        return picture().height();
    }

    public static int getAlpha(int column, int row) {
        return getARGB(column, row) >> 24 & 0xff;
    }

    public static int getRed(int column, int row) {
        return getARGB(column, row) >> 16 & 0xff;
    }

    public static int getGreen(int column, int row) {
        return getARGB(column, row) >> 8 & 0xff;
    }

    public static int getBlue(int column, int row) {
        return getARGB(column, row) & 0xff;
    }

    public static int getARGB(int column, int row) {
        return picture().getARGB(column, row);
    }

    public static void setRGB(int column, int row, int red, int green, int blue) {
        setARGB(column, row, 255, red, green, blue);
    }

    public static void setARGB(int column, int row, int alpha, int red, int green, int blue) {
        picture().set(column, row, new Color(red, green, blue, alpha));
    }

    public static void setTitle(String title) {}

    public static void show() {
        picture().show();
    }

    public static void hide() {
        picture().hide();
    }

    public static boolean isVisible() {
        return picture().isVisible();
    }

    public static void pause(int millis) {
        Hooks.sleep(millis);
    }
}
