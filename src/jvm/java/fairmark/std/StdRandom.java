package fairmark.std;

import fairmark.runtime.Clock;
import fairmark.runtime.Observer;
import fairmark.runtime.SeededRandom;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Random;

/** Stands in for Princeton's class of this name. */
public class StdRandom {
    private static Random random;
    private static long seed;

    protected StdRandom() {}

    /** Forgets the last case's generator. */
    public static void reset() {
        random = null;
    }

    private static Random source() {
        if (random == null) {
            seed = Clock.currentTimeMillis();
            random = new SeededRandom();
        }
        return random;
    }

    private static void require(boolean valid, String complaint) {
        if (!valid) {
            throw new IllegalArgumentException(complaint);
        }
    }

    public static void setSeed(long chosen) {
        seed = chosen;
        random = new SeededRandom(chosen);
    }

    public static long getSeed() {
        source();
        return seed;
    }

    public static int uniformInt(int bound) {
        return source().nextInt(bound);
    }

    public static int uniformInt(int origin, int bound) {
        require(origin < bound && (long) bound - origin < Integer.MAX_VALUE, "the range is empty or too wide");
        return origin + uniformInt(bound - origin);
    }

    public static long uniformLong(long bound) {
        return source().nextLong(bound);
    }

    public static double uniformDouble() {
        return source().nextDouble();
    }

    public static double uniformDouble(double origin, double bound) {
        require(origin < bound, "the range is empty");
        return origin + (bound - origin) * uniformDouble();
    }

    public static double random() {
        return uniformDouble();
    }

    public static double uniform() {
        return uniformDouble();
    }

    public static int uniform(int bound) {
        return uniformInt(bound);
    }

    public static int uniform(int origin, int bound) {
        return uniformInt(origin, bound);
    }

    public static long uniform(long bound) {
        return uniformLong(bound);
    }

    public static double uniform(double origin, double bound) {
        return uniformDouble(origin, bound);
    }

    public static boolean bernoulli() {
        return bernoulli(0.5);
    }

    public static boolean bernoulli(double chance) {
        require(chance >= 0 && chance <= 1, "a probability lies between 0 and 1");
        return uniformDouble() < chance;
    }

    public static double gaussian() {
        return source().nextGaussian();
    }

    public static double gaussian(double mean, double deviation) {
        return mean + deviation * gaussian();
    }

    public static int geometric(double chance) {
        require(chance > 0 && chance <= 1, "the probability must be above 0 and at most 1");
        return Math.max(1, (int) Math.ceil(Math.log(uniformDouble()) / Math.log1p(-chance)));
    }

    public static int poisson(double mean) {
        require(mean > 0 && Double.isFinite(mean), "the mean must be positive and finite");
        int arrivals = 0;
        for (double time = exponential(mean); time < 1; time += exponential(mean)) {
            arrivals++;
        }
        return arrivals;
    }

    public static double exponential(double rate) {
        require(rate > 0, "the rate must be positive");
        return -Math.log1p(-uniformDouble()) / rate;
    }

    public static double exp(double rate) {
        return exponential(rate);
    }

    public static double pareto() {
        return pareto(1);
    }

    public static double pareto(double shape) {
        return Math.expm1(exponential(shape));
    }

    public static double cauchy() {
        return Math.tan(uniformDouble(-Math.PI / 2, Math.PI / 2));
    }

    public static int discrete(double[] chances) {
        require(Math.abs(Arrays.stream(chances).sum() - 1) < 1e-9, "the probabilities must add up to 1");
        return weighted(chances);
    }

    public static int discrete(int[] frequencies) {
        return weighted(Arrays.stream(frequencies).asDoubleStream().toArray());
    }

    private static int weighted(double[] weights) {
        require(Arrays.stream(weights).allMatch(weight -> weight >= 0), "no weight may be negative");
        double left = uniformDouble(0, Arrays.stream(weights).sum());
        int index = 0;
        while (index < weights.length - 1 && left >= weights[index]) {
            left -= weights[index++];
        }
        return index;
    }

    public static void shuffle(Object[] array) {
        shuffleAny(array, 0, array.length);
    }

    public static void shuffle(Object[] array, int low, int high) {
        shuffleAny(array, low, high);
    }

    public static void shuffle(double[] array) {
        shuffleAny(array, 0, array.length);
    }

    public static void shuffle(double[] array, int low, int high) {
        shuffleAny(array, low, high);
    }

    public static void shuffle(int[] array) {
        shuffleAny(array, 0, array.length);
    }

    public static void shuffle(int[] array, int low, int high) {
        shuffleAny(array, low, high);
    }

    public static void shuffle(char[] array) {
        shuffleAny(array, 0, array.length);
    }

    private static void shuffleAny(Object array, int low, int high) {
        require(low >= 0 && low <= high && high <= Array.getLength(array), "the range lies outside the array");
        for (int i = low; i < high; i++) {
            int other = uniformInt(i, high);
            Object held = Array.get(array, other);
            Array.set(array, other, Array.get(array, i));
            Array.set(array, i, held);
        }
    }

    public static int[] permutation(int size) {
        return permutation(size, size);
    }

    public static int[] permutation(int size, int taken) {
        require(taken >= 0 && taken <= size, "cannot take that many");
        int[] all = new int[size];
        Arrays.setAll(all, index -> index);
        shuffle(all);
        int[] chosen = Arrays.copyOf(all, taken);
        Observer.filled(chosen);
        return chosen;
    }
}
