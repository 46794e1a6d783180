/**
 * Midterm review, using the library where I could
 *
 * @author Sample Student
 * Date: 2024-11-05
 * Java 17
 */
import java.util.*;
import java.util.stream.IntStream;

public class ArrayReview_EF {
    static final Random rand = new Random();

    /** Counts up from one. */
    static int[] sequence(int n) { return IntStream.rangeClosed(1, n).toArray(); }

    /** Index check. */
    static boolean inBounds(int[] nums, int idx) { return !(idx < 0 || idx >= nums.length); }

    /** Trades two slots. */
    static void swap(int[] nums, int p, int q) {
        int keep = nums[q];
        nums[q] = nums[p];
        nums[p] = keep;
    }

    /** Back to front. */
    static void reverse(int[] nums) {
        int lo = 0, hi = nums.length - 1;
        while (lo < hi) swap(nums, lo++, hi--);
    }

    /** Random order. */
    static void shuffle(int[] nums) {
        for (int i = nums.length - 1; i > 0; i--) swap(nums, i, rand.nextInt(i + 1));
    }

    /** Draws from a bag without putting back. */
    static int[] sample(int[] nums, int k) {
        ArrayList<Integer> bag = new ArrayList<>();
        for (int v : nums) bag.add(v);
        Collections.shuffle(bag);
        return bag.stream().limit(k).mapToInt(v -> v).toArray();
    }

    /** Lowest. */
    static int min(int[] nums) { return Arrays.stream(nums).min().getAsInt(); }

    /** Highest. */
    static int max(int[] nums) { return Arrays.stream(nums).max().getAsInt(); }

    /** Mean. */
    static double average(int[] nums) { return Arrays.stream(nums).sum() / (double) nums.length; }

    /** Trial division. */
    private static boolean isPrime(int v) {
        for (int d = 2; d * d <= v; d++)
            if (v % d == 0) return false;
        return true;
    }

    /** All primes to n. */
    static int[] primes(int n) { return IntStream.rangeClosed(2, n).filter(v -> isPrime(v)).toArray(); }

    /** Tally of 0..top. */
    static int[] frequencies(int[] nums, int top) {
        int[] tally = new int[top + 1];
        for (int v : nums) if (inBounds(tally, v)) tally[v] += 1;
        return tally;
    }

    /** Tally of dice totals. */
    static int[] rollDice(int rolls) {
        int[] tally = new int[13];
        while (rolls-- > 0) {
            int one = rand.nextInt(6) + 1, two = rand.nextInt(6) + 1;
            tally[one + two]++;
        }
        return tally;
    }

    /** Totals across. */
    static int[] rowSums(int[][] m) { return Arrays.stream(m).mapToInt(r -> IntStream.of(r).sum()).toArray(); }

    /** Totals down. */
    static int[] columnSums(int[][] m) {
        return IntStream.range(0, m[0].length).map(c -> Arrays.stream(m).mapToInt(r -> r[c]).sum()).toArray();
    }

    /** Lets Java notice the overflow. */
    static boolean addOverflows(int a, int b) {
        try {
            Math.addExact(a, b);
            return false;
        } catch (ArithmeticException e) {
            return true;
        }
    }

    public static void main(String[] args) {
        System.out.println("Primes to 30: " + Arrays.toString(primes(30)));
    }
}
