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

    /** The JDK's own generator, where the case honours the student's seed. */
    private transient Random exact;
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
        exact = Draws.honourSeeds ? new Random(seed) : null;
        replay = Draws.honourSeeds ? null : SeedReplay.of(seed);
        played = 0;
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
        return nextInt() >>> 32 - bits;
    }

    @Override
    public int nextInt() {
        return exact != null ? exact.nextInt() : (int) unbounded(false);
    }

    @Override
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        return exact != null ? exact.nextInt(bound) : (int) between(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        requireRange(origin < bound);
        return exact != null ? exact.nextInt(origin, bound) : (int) between(origin, bound);
    }

    @Override
    public long nextLong() {
        return exact != null ? exact.nextLong() : unbounded(true);
    }

    @Override
    public long nextLong(long bound) {
        return exact != null ? exact.nextLong(bound) : nextLong(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        requireRange(origin < bound);
        return exact != null ? exact.nextLong(origin, bound) : between(origin, bound);
    }

    @Override
    public boolean nextBoolean() {
        return exact != null ? exact.nextBoolean() : between(0, 2) == 1;
    }

    @Override
    public double nextDouble() {
        return exact != null ? exact.nextDouble() : Draws.real(unit());
    }

    @Override
    public float nextFloat() {
        return exact != null ? exact.nextFloat() : Math.min((float) nextDouble(), Math.nextDown(1f));
    }

    @Override
    public synchronized double nextGaussian() {
        return exact != null ? exact.nextGaussian() : super.nextGaussian();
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
        private static final Local SHARED = new Local();

        private Local() {}

        public static Local current() {
            return SHARED;
        }

        @Override
        public synchronized void setSeed(long seed) {
            if (SHARED != null) {
                throw new UnsupportedOperationException();
            }
        }
    }

    /** Takes the place of {@code SecureRandom}, whose seeds only add to its entropy. */
    public static final class Secure extends SeededRandom {
        private static final long serialVersionUID = 1;

        public Secure() {}

        public Secure(byte[] seed) {}

        public static Secure getInstance(String algorithm) {
            return new Secure();
        }

        public static Secure getInstanceStrong() {
            return new Secure();
        }

        @Override
        public synchronized void setSeed(long seed) {}

        public void setSeed(byte[] seed) {}
    }

    /** Takes the place of {@code SplittableRandom}, which cannot be extended. */
    public static final class Splittable extends SeededRandom {
        private static final long serialVersionUID = 1;

        public Splittable() {}

        public Splittable(long seed) {
            super(seed);
        }

        public Splittable split() {
            return new Splittable();
        }
    }
}
