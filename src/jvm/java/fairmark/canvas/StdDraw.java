package fairmark.canvas;

/** Stands in for Princeton's class of this name. */
public class StdDraw {
    protected StdDraw() {}
}
