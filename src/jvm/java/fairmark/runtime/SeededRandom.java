package fairmark.runtime;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Stands in for {@link Random}. Each value is one draw, and a larger draw gives a larger value. */
public class SeededRandom extends Random {
    private static final long serialVersionUID = 1;
    /** One less than a multiple of 30, 50, 52, 1000, 1001 and most other divisors that a student picks. */
    private static final int LARGEST_REMAINDER = 9_009_000 * 238 - 1;

    /** Whether it has a seed of the student's that the case honours. */
    private boolean hasOwnSequence;
    /** Whether values are made from {@link #next} as the JDK makes them: for such a seed, or for a subclass's bits. */
    private boolean exact = overridesNext(getClass());
    private transient SeedReplay replay;
    private transient long played;
    /** False while the superclass's constructor, which seeds it, is running. */
    private final transient boolean constructed;

    public SeededRandom() {
        super(0);
        constructed = true;
    }

    public SeededRandom(long seed) {
        this();
        reseed(seed);
    }

    @Override
    public synchronized void setSeed(long seed) {
        if (constructed) {
            reseed(seed);
        }
    }

    private void reseed(long seed) {
        super.setSeed(seed);
        hasOwnSequence = Draws.honourSeeds;
        exact |= hasOwnSequence;
        replay = Draws.honourSeeds ? null : SeedReplay.of(seed);
        played = 0;
    }

    private static boolean overridesNext(Class<?> type) {
        for (Class<?> own = type; own.getClassLoader() != SeededRandom.class.getClassLoader(); own = own.getSuperclass()) {
            try {
                return own.getDeclaredMethod("next", int.class) != null;
            } catch (NoSuchMethodException inherited) {
                continue;
            }
        }
        return false;
    }

    private double unit() {
        return replay == null ? Draws.next() : replay.play(played++);
    }

    private long between(long origin, long bound) {
        double unit = unit();
        long span = bound - origin;
        long value = span > 0 ? origin + (long) (unit * span) : (long) (origin + unit * ((double) bound - origin));
        return Draws.whole(unit, Math.min(value, bound - 1), Math.max(span, 0));
    }

    private long unbounded(boolean wide) {
        double unit = unit();
        long bits = wide ? Draws.mix(Double.doubleToRawLongBits(unit)) : (int) (long) (unit * 0x1.0p32);
        return Draws.whole(unit, unit == Draws.LOWEST ? 0 : unit == Draws.HIGHEST ? LARGEST_REMAINDER : bits, 0);
    }

    private static void requireRange(boolean valid) {
        if (!valid) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
    }

    @Override
    protected int next(int bits) {
        return hasOwnSequence ? super.next(bits) : (int) unbounded(false) >>> 32 - bits;
    }

    @Override
    public int nextInt() {
        return exact ? super.nextInt() : (int) unbounded(false);
    }

    @Override
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        return exact ? super.nextInt(bound) : (int) between(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        requireRange(origin < bound);
        return exact ? super.nextInt(origin, bound) : (int) between(origin, bound);
    }

    @Override
    public long nextLong() {
        return exact ? super.nextLong() : unbounded(true);
    }

    @Override
    public long nextLong(long bound) {
        return exact ? super.nextLong(bound) : nextLong(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        requireRange(origin < bound);
        return exact ? super.nextLong(origin, bound) : between(origin, bound);
    }

    @Override
    public boolean nextBoolean() {
        return exact ? super.nextBoolean() : between(0, 2) == 1;
    }

    @Override
    public double nextDouble() {
        return exact ? super.nextDouble() : Draws.real(unit());
    }

    @Override
    public float nextFloat() {
        return exact ? super.nextFloat() : Math.min((float) nextDouble(), Math.nextDown(1f));
    }

    @Override
    public IntStream ints() {
        return IntStream.generate(this::nextInt);
    }

    @Override
    public IntStream ints(long size) {
        return ints().limit(size);
    }

    @Override
    public IntStream ints(int origin, int bound) {
        requireRange(origin < bound);
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(size);
    }

    @Override
    public LongStream longs() {
        return LongStream.generate(this::nextLong);
    }

    @Override
    public LongStream longs(long size) {
        return longs().limit(size);
    }

    @Override
    public LongStream longs(long origin, long bound) {
        requireRange(origin < bound);
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    @Override
    public LongStream longs(long size, long origin, long bound) {
        return longs(origin, bound).limit(size);
    }

    @Override
    public DoubleStream doubles() {
        return DoubleStream.generate(this::nextDouble);
    }

    @Override
    public DoubleStream doubles(long size) {
        return doubles().limit(size);
    }

    @Override
    public DoubleStream doubles(double origin, double bound) {
        requireRange(origin < bound);
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    @Override
    public DoubleStream doubles(long size, double origin, double bound) {
        return doubles(origin, bound).limit(size);
    }

    /** Takes the place of {@code ThreadLocalRandom}, which cannot be extended. */
    public static final class Local extends SeededRandom {
        private static final long serialVersionUID = 1;
        /** One for each case, since a generator keeps a spare Gaussian value. */
        static Local shared;

        private Local() {}

        public static Local current() {
            if (shared == null) {
                shared = new Local();
            }
            return shared;
        }

        @Override
        public synchronized void setSeed(long seed) {
            if (this == shared) {
                throw new UnsupportedOperationException();
            }
        }
    }
}
