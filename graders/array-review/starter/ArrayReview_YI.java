/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class ArrayReview_YI {
    /** Gives 1 to n. */
    public static int[] sequence(int n) {
        return null;
    }

    /** Says whether a[i] exists. */
    public static boolean inBounds(int[] a, int i) {
        return false;
    }

    /** Exchanges two elements in place. */
    public static void swap(int[] a, int i, int j) {
    }

    /** Reverses the array in place. */
    public static void reverse(int[] a) {
    }

    /** Reorders the array in place, every order equally likely. */
    public static void shuffle(int[] a) {
    }

    /** Gives the elements at k different positions, every set equally likely. */
    public static int[] sample(int[] a, int k) {
        return null;
    }

    /** Gives the smallest element. */
    public static int min(int[] a) {
        return 0;
    }

    /** Gives the largest element. */
    public static int max(int[] a) {
        return 0;
    }

    /** Gives the mean, without overflow. */
    public static double average(int[] a) {
        return 0;
    }

    /** Gives the primes up to and including n, ascending. */
    public static int[] primes(int n) {
        return null;
    }

    /** Counts how often each of 0 to top occurs. */
    public static int[] frequencies(int[] a, int top) {
        return null;
    }

    /** Gives 13 counters of the sums of two fair dice. */
    public static int[] rollDice(int rolls) {
        return null;
    }

    /** Gives the sum of each row. */
    public static int[] rowSums(int[][] m) {
        return null;
    }

    /** Gives the sum of each column. */
    public static int[] columnSums(int[][] m) {
        return null;
    }

    /** Says whether a + b wraps round in 32 bits. */
    public static boolean addOverflows(int a, int b) {
        return false;
    }
}
