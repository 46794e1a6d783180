package fairmark.runtime;

import java.security.SecureRandom;
import java.security.SecureRandomSpi;
import java.util.Random;
import java.util.stream.IntStream;

/** Stands in for {@link SecureRandom}, whose seeds only add to its entropy. */
public class SeededSecureRandom extends SecureRandom {
    private static final long serialVersionUID = 1;

    public SeededSecureRandom() {
        super(new Bytes(), null);
    }

    public SeededSecureRandom(byte[] seed) {
        this();
    }

    private static Random source() {
        return SeededRandom.Local.current();
    }

    public static SecureRandom getInstanceStrong() {
        return new SeededSecureRandom();
    }

    public static SecureRandom getInstance(String algorithm) {
        return new SeededSecureRandom();
    }

    @Override
    public int nextInt() {
        return source().nextInt();
    }

    @Override
    public int nextInt(int bound) {
        return source().nextInt(bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return source().nextInt(origin, bound);
    }

    @Override
    public long nextLong() {
        return source().nextLong();
    }

    @Override
    public long nextLong(long bound) {
        return source().nextLong(bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        return source().nextLong(origin, bound);
    }

    @Override
    public boolean nextBoolean() {
        return source().nextBoolean();
    }

    @Override
    public double nextDouble() {
        return source().nextDouble();
    }

    @Override
    public float nextFloat() {
        return source().nextFloat();
    }

    @Override
    public double nextGaussian() {
        return source().nextGaussian();
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return source().ints(origin, bound);
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        return source().ints(size, origin, bound);
    }

    private static final class Bytes extends SecureRandomSpi {
        private static final long serialVersionUID = 1;

        @Override
        protected void engineSetSeed(byte[] seed) {}

        @Override
        protected void engineNextBytes(byte[] bytes) {
            source().nextBytes(bytes);
        }

        @Override
        protected byte[] engineGenerateSeed(int length) {
            byte[] seed = new byte[length];
            source().nextBytes(seed);
            return seed;
        }
    }
}
