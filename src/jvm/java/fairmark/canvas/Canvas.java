package fairmark.canvas;

/** The headless canvas behind {@link StdDraw}. */
public final class Canvas {
    private Canvas() {}

    /** Called before each case. */
    public static void reset() {}

    /** Called before each pause, each wait for input, and the end of a run. */
    public static void settle() {}
}
