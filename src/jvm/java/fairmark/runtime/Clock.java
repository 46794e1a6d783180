package fairmark.runtime;

import fairmark.canvas.Canvas;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Virtual time. It starts at a moment that the seed picks, and moves when it is read or slept through. */
public final class Clock {
    /** 2025-01-06 09:00 UTC. */
    static final long EARLIEST_MILLIS = 1_736_154_000_000L;
    private static final long SPREAD_NANOS = 8 * 3_600_000_000_000L;
    /** Enough that a loop which watches the clock gets somewhere. Odd, so that every digit moves. */
    private static final long NANOS_A_READING = 20_011;
    /** About three years, which stands for any longer sleep and keeps sums from overflowing. */
    private static final long LONGEST_SLEEP_MILLIS = 100_000_000_000L;

    /** Set once the program has used a time-out of the JDK's, which passes in real time. */
    static boolean followsRealTime;

    private static long nanos;
    private static long lastReal;
    private static long paused;

    private Clock() {}

    static void open(long seed) {
        nanos = Math.floorMod(Draws.mix(seed), SPREAD_NANOS);
        followsRealTime = false;
    }

    static void start() {
        paused = 0;
    }

    static long pausedMillis() {
        return paused;
    }

    public static synchronized void followRealTime() {
        if (!followsRealTime) {
            lastReal = System.nanoTime();
            followsRealTime = true;
        }
    }

    static synchronized long now() {
        if (followsRealTime) {
            long real = System.nanoTime();
            nanos += real - lastReal;
            lastReal = real;
        }
        return nanos;
    }

    static synchronized void advance(long by) {
        nanos += Math.max(0, by);
    }

    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        Canvas.settle();
        long length = Math.min(millis, LONGEST_SLEEP_MILLIS);
        // Sleeps that overlap count once.
        long pausedAfter = paused + length;
        if (Threads.anyLeft()) {
            Sleeper.sleepUntil(now() + length * 1_000_000);
        } else if (!Thread.currentThread().isInterrupted()) {
            advance(length * 1_000_000);
        }
        if (Thread.interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
        paused = Math.max(paused, pausedAfter);
        if (paused > Run.pauseMillis) {
            throw Run.halt(Run.PAUSES);
        }
    }

    public static void sleep(long millis, int extraNanos) throws InterruptedException {
        if (millis >= 0 && (extraNanos < 0 || extraNanos > 999_999)) {
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        }
        sleep(millis);
        advance(extraNanos);
    }

    public static void sleep(Duration duration) throws InterruptedException {
        sleep(TimeUnit.NANOSECONDS, TimeUnit.NANOSECONDS.convert(duration));
    }

    public static void sleep(TimeUnit unit, long amount) throws InterruptedException {
        if (amount > 0) {
            sleep(unit.toMillis(amount), (int) (unit.toNanos(amount) % 1_000_000));
        }
    }

    public static synchronized long nanoTime() {
        nanos += NANOS_A_READING;
        return now();
    }

    public static long currentTimeMillis() {
        return EARLIEST_MILLIS + nanoTime() / 1_000_000;
    }
}
