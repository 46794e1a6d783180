package edu.princeton.cs.algs4;

/** Stands in for Princeton's interface of this name. There is no window, so nothing calls it. */
public interface DrawListener {
    default void mousePressed(double x, double y) {}

    default void mouseDragged(double x, double y) {}

    default void mouseReleased(double x, double y) {}

    default void mouseClicked(double x, double y) {}

    default void keyTyped(char key) {}

    default void keyPressed(int keycode) {}

    default void keyReleased(int keycode) {}

    default void update() {}
}
