package fairmark.runtime;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Takes the place of {@link SplittableRandom}, which cannot be extended. */
public final class SeededSplittableRandom extends SeededRandom {
    private static final long serialVersionUID = 1;

    private final transient RandomGenerator source;

    public SeededSplittableRandom() {
        this(new SeededRandom());
    }

    public SeededSplittableRandom(long seed) {
        this(Draws.honourSeeds ? new SplittableRandom(seed) : new SeededRandom(seed));
    }

    private SeededSplittableRandom(RandomGenerator source) {
        this.source = source;
    }

    public SeededSplittableRandom split() {
        return new SeededSplittableRandom(source instanceof SplittableRandom real ? real.split() : new SeededRandom());
    }

    @Override
    public void nextBytes(byte[] bytes) {
        source.nextBytes(bytes);
    }

    @Override
    public int nextInt() {
        return source.nextInt();
    }

    @Override
    public int nextInt(int bound) {
        return source.nextInt(bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return source.nextInt(origin, bound);
    }

    @Override
    public long nextLong() {
        return source.nextLong();
    }

    @Override
    public long nextLong(long bound) {
        return source.nextLong(bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        return source.nextLong(origin, bound);
    }

    @Override
    public boolean nextBoolean() {
        return source.nextBoolean();
    }

    @Override
    public double nextDouble() {
        return source.nextDouble();
    }

    @Override
    public float nextFloat() {
        return source.nextFloat();
    }

    @Override
    public double nextGaussian() {
        return source.nextGaussian();
    }
}
