package fairmark.runtime;

import fairmark.wire.Wire;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one of the student's own seeds has given, so that seeding twice repeats, as it really would. */
final class SeedReplay {
    private static final int MOST_SEEDS = 1024;
    private static final int LONGEST = 4096;

    private static final Map<Long, SeedReplay> BY_SEED = new HashMap<>();
    /** The case's first seed to be drawn from. A seed that gives no draw cannot show in the output. */
    private static SeedReplay first;
    private static boolean reported;

    private final long seed;
    private final StackTraceElement[] seededAt;
    private final List<Double> units = new ArrayList<>();

    private SeedReplay(long seed) {
        this.seed = seed;
        seededAt = first == null ? new Throwable().getStackTrace() : null;
    }

    static synchronized void open() {
        BY_SEED.clear();
        first = null;
        reported = false;
    }

    /** Null once a case has used too many seeds. */
    static synchronized SeedReplay of(long seed) {
        if (BY_SEED.size() < MOST_SEEDS && !BY_SEED.containsKey(seed)) {
            BY_SEED.put(seed, new SeedReplay(seed));
        }
        return BY_SEED.get(seed);
    }

    /** The value at this place. The shared stream moves on either way, so that steering keeps its count. */
    double play(long index) {
        double fresh = Draws.next();
        if (index >= LONGEST) {
            return fresh;
        }
        synchronized (SeedReplay.class) {
            if (first == null) {
                first = this;
            }
            while (index >= units.size()) {
                units.add(fresh);
            }
            return units.get((int) index);
        }
    }

    /** Tells of the first seed, once a case. */
    static synchronized void write(Wire wire) {
        boolean isNews = first != null && !reported;
        wire.flag(isNews);
        if (isNews) {
            Run.writeLocation(wire.whole(first.seed), first.seededAt);
            reported = true;
        }
    }
}
