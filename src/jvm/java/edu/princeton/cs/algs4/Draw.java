package edu.princeton.cs.algs4;

/**
 * Stands in for Princeton's class of this name. Java lets static methods be called on an object, so it takes its
 * drawing from {@code StdDraw}. All windows share that one canvas, and a new one resets its scale and pen.
 */
public final class Draw extends fairmark.canvas.StdDraw {
    public Draw() {
        setScale();
        setPenColor();
        setPenRadius();
    }

    public Draw(String title) {
        this();
    }

    public void setLocationOnScreen(int x, int y) {}

    public void setDefaultCloseOperation(int operation) {}

    public void addListener(DrawListener listener) {}

    public void enableTimer(int callsPerSecond) {}

    public void disableTimer() {}

    public void xorOn() {}

    public void xorOff() {}
}
