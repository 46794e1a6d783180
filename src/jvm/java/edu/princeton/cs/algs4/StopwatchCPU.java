package edu.princeton.cs.algs4;

/** Stands in for Princeton's class of this name. Real processor time would differ from run to run. */
public class StopwatchCPU extends Stopwatch {
    public StopwatchCPU() {}
}
