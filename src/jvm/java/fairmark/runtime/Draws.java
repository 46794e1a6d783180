package fairmark.runtime;

import fairmark.wire.Packet;
import fairmark.wire.Wire;
import java.util.ArrayList;
import java.util.List;

/** The one stream behind every random source: SplitMix64, steered and logged. */
final class Draws {
    static final double LOWEST = 1e-9;
    static final double HIGHEST = 1 - 1e-9;

    static boolean honourSeeds;
    /** Draws since the case opened. */
    static long position;

    private static long state;
    private static long[] steeredAt;
    private static double[] steeredTo;
    private static int nextSteered;
    private static long nextSteeredAt;
    private static long positionAtStart;
    private static int logLimit;
    private static int logRoom;
    private static final List<Entry> LOG = new ArrayList<>();

    private record Entry(double unit, boolean whole, long value, long span, int line) {}

    private Draws() {}

    static void open(long seed, Packet request) {
        state = seed;
        position = 0;
        steeredAt = new long[request.count() + 1];
        steeredTo = new double[steeredAt.length];
        for (int i = 0; i < steeredAt.length - 1; i++) {
            steeredAt[i] = request.whole();
            steeredTo[i] = request.real();
        }
        steeredAt[steeredAt.length - 1] = Long.MAX_VALUE;
        nextSteered = 0;
        nextSteeredAt = steeredAt[0];
        logLimit = request.count();
        honourSeeds = request.flag();
    }

    static synchronized void start() {
        positionAtStart = position;
        logRoom = logLimit;
        LOG.clear();
    }

    static long mix(long bits) {
        long z = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
        z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
        return z ^ z >>> 31;
    }

    /** The next value in (0, 1). The caller logs it, as {@link #real} or {@link #whole}. */
    static double next() {
        double unit = (mix(state += 0x9e3779b97f4a7c15L) >>> 11 | 1) * 0x1.0p-53;
        return position++ < nextSteeredAt ? unit : steer(unit);
    }

    private static synchronized double steer(double unit) {
        if (nextSteeredAt == Long.MAX_VALUE) {
            return unit;
        }
        nextSteeredAt = steeredAt[++nextSteered];
        return steeredTo[nextSteered - 1];
    }

    static double real(double unit) {
        if (logRoom > 0) {
            log(new Entry(unit, false, 0, 0, Hooks.siteLine));
        }
        return unit;
    }

    /** Logs a whole number; {@code span} is 0 if it had no bound. */
    static long whole(double unit, long value, long span) {
        if (logRoom > 0) {
            log(new Entry(unit, true, value, span, Hooks.siteLine));
        }
        return value;
    }

    private static synchronized void log(Entry entry) {
        logRoom--;
        LOG.add(entry);
    }

    static synchronized void write(Wire wire) {
        wire.whole(position - positionAtStart).count(LOG.size());
        for (Entry entry : LOG) {
            wire.real(entry.unit).count(entry.line).flag(entry.whole);
            if (entry.whole) {
                wire.whole(entry.value).whole(entry.span);
            }
        }
    }
}
