// Sample Student 4
// Midterm review, using the library where I could
// November 4, 2024
// Java 17
import java.util.*;
import java.util.stream.IntStream;

public class ArrayReview_JK {
   static final Random RNG = new Random();

   /** Counts up from one. */
   static int[] sequence(int n) { return IntStream.rangeClosed(1, n).toArray(); }

   /** Index check. */
   static boolean inBounds(int[] arr, int idx) { return !(idx < 0 || idx >= arr.length); }

   /** Trades two slots. */
   static void swap(int[] arr, int p, int q) {
      int keep = arr[q];
      arr[q] = arr[p];
      arr[p] = keep;
   }

   /** Back to front. */
   static void reverse(int[] arr) {
      int lo = 0, hi = arr.length - 1;
      while (lo < hi) swap(arr, lo++, hi--);
   }

   /** Random order. */
   static void shuffle(int[] arr) {
      for (int i = arr.length - 1; i > 0; i--) swap(arr, i, RNG.nextInt(i + 1));
   }

   /** Draws from a bag without putting back. */
   static int[] sample(int[] arr, int k) {
      ArrayList<Integer> bag = new ArrayList<>();
      for (int v : arr) bag.add(v);
      Collections.shuffle(bag);
      return bag.stream().limit(k).mapToInt(v -> v).toArray();
   }

   /** Lowest. */
   static int min(int[] arr) { return Arrays.stream(arr).min().getAsInt(); }

   /** Highest. */
   static int max(int[] arr) { return Arrays.stream(arr).max().getAsInt(); }

   /** Mean. */
   static double average(int[] arr) { return Arrays.stream(arr).average().getAsDouble(); }

   /** Trial division. */
   private static boolean isPrime(int v) {
      for (int d = 2; d * d <= v; d++)
         if (v % d == 0) return false;
      return true;
   }

   /** All primes to n. */
   static int[] primes(int n) { return IntStream.rangeClosed(2, n).filter(v -> isPrime(v)).toArray(); }

   /** Tally of 0..top. */
   static int[] frequencies(int[] arr, int top) {
      int[] tally = new int[top + 1];
      for (int v : arr) if (inBounds(tally, v)) tally[v] += 1;
      return tally;
   }

   /** Tally of dice totals. */
   static int[] rollDice(int rolls) {
      int[] tally = new int[13];
      while (rolls-- > 0) {
         int one = RNG.nextInt(6) + 1, two = RNG.nextInt(6) + 1;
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
