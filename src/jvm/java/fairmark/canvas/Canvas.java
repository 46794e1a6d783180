package fairmark.canvas;

import fairmark.runtime.Hooks;

/**
 * The headless canvas behind {@link StdDraw}. It paints nothing: it sends the grader a list of strokes.
 *
 * <p>A stroke is a kind, a colour as ARGB, a number that tells one text or picture from another, and four floats:
 * the centre and the half sides of its box, as parts of the canvas from the top left. All are big-endian.
 */
public final class Canvas {
    static final int CLEAR = 0;
    static final int BOX = 1;
    static final int OVAL = 2;
    /** An outline, a text or a picture: something that marks a place without filling it. */
    static final int MARK = 3;
    static final int SHOW = 4;
    static final int PAUSE = 5;
    static final int BUFFER = 6;
    static final int UNBUFFER = 7;
    /** The program looked at the keyboard or the mouse. */
    static final int POLL = 8;
    /** One edge of the line or polygon that follows: its middle, and the step from there to its end. */
    static final int EDGE = 9;
    /** The pen's radius, as its half sides. */
    static final int PEN = 10;

    private static final int STROKE_BYTES = 25;
    private static final int BLOCK_STROKES = 1024;

    /** Null until the program first uses the canvas, so that other programs pay nothing for it. */
    private static byte[] block;
    private static int length;
    private static Easel easel;

    private Canvas() {}

    /** Called before each case. */
    public static void reset() {
        block = null;
        length = 0;
        easel = null;
    }

    /** Called before each pause, each wait for input, and the end of a run. */
    public static synchronized void settle() {
        if (block != null) {
            event(PAUSE);
            send();
        }
    }

    static Easel easel() {
        Easel current = easel;
        if (current == null) {
            current = new Easel();
            easel = current;
        }
        return current;
    }

    static void event(int kind) {
        stroke(kind, 0, 0, 0, 0, 0, 0);
    }

    static synchronized void stroke(int kind, int colour, int look, double x, double y, double halfX, double halfY) {
        if (block == null) {
            block = new byte[STROKE_BYTES * BLOCK_STROKES];
        } else if (length == block.length) {
            send();
        }
        // The length moves last, so that a stack overflow in here leaves no half stroke.
        int at = length;
        block[at] = (byte) kind;
        put(at + 1, colour);
        put(at + 5, look);
        put(at + 9, Float.floatToRawIntBits((float) x));
        put(at + 13, Float.floatToRawIntBits((float) y));
        put(at + 17, Float.floatToRawIntBits((float) halfX));
        put(at + 21, Float.floatToRawIntBits((float) halfY));
        length = at + STROKE_BYTES;
    }

    private static void put(int at, int value) {
        block[at] = (byte) (value >> 24);
        block[at + 1] = (byte) (value >> 16);
        block[at + 2] = (byte) (value >> 8);
        block[at + 3] = (byte) value;
    }

    private static void send() {
        int sent = length;
        length = 0;
        Hooks.draw(block, sent);
    }
}
