package edu.princeton.cs.algs4;

import fairmark.runtime.Clock;

/** Stands in for Princeton's class of this name, on virtual time. */
public class Stopwatch {
    private final long startMillis = Clock.currentTimeMillis();

    public Stopwatch() {}

    /** In seconds. */
    public double elapsedTime() {
        return (Clock.currentTimeMillis() - startMillis) / 1000.0;
    }
}
