// Sample Student 1
// Array review methods
// November 1, 2024
// Java 17
public class ArrayReview_SS {
	// 1 to n
	public static int[] sequence(int n) {
		int[] r = new int[n];
		for (int i = 0; i < n; i++) r[i] = i + 1;
		return r;
	}

	// is i a valid index
	public static boolean inBounds(int[] a, int i) {
		return i >= 0 && i < a.length;
	}

	// swaps two elements
	public static void swap(int[] a, int i, int j) {
		int t = a[i]; a[i] = a[j]; a[j] = t;
	}

	// flips the array
	public static void reverse(int[] a) {
		for (int i = 0; i < a.length / 2; i++) swap(a, i, a.length - 1 - i);
	}

	// mixes the array
	public static void shuffle(int[] a) {
		for (int i = 0; i < a.length; i++) swap(a, i, i + (int) (Math.random() * (a.length - i)));
	}

	// picks k elements
	public static int[] sample(int[] a, int k) {
		int[] r = new int[k];
		for (int i = 0; i < k; i++) {
			swap(a, i, i + (int) (Math.random() * (a.length - i)));
			r[i] = a[i];
		}
		return r;
	}

	// smallest value
	public static int min(int[] a) {
		int m = a[0];
		for (int x : a) if (x < m) m = x;
		return m;
	}

	// biggest value
	public static int max(int[] a) {
		int m = a[0];
		for (int x : a) if (x > m) m = x;
		return m;
	}

	// the mean
	public static double average(int[] a) {
		long sum = 0;
		for (int x : a) sum += x;
		return (double) sum / a.length;
	}

	// sieve of Eratosthenes
	public static int[] primes(int n) {
		if (n < 2) return new int[0];
		boolean[] crossed = new boolean[n + 1];
		int[] found = new int[n];
		int count = 0;
		for (int i = 2; i <= n; i++) {
			if (crossed[i]) continue;
			found[count++] = i;
			for (int j = 2 * i; j <= n; j += i) crossed[j] = true;
		}
		return java.util.Arrays.copyOf(found, count);
	}

	// counts each value
	public static int[] frequencies(int[] a, int top) {
		int[] f = new int[top + 1];
		for (int x : a) if (x >= 0 && x <= top) f[x]++;
		return f;
	}

	// rolls two dice
	public static int[] rollDice(int rolls) {
		int[] f = new int[13];
		for (int i = 0; i < rolls; i++) f[(int) (Math.random() * 6) + (int) (Math.random() * 6) + 2]++;
		return f;
	}

	// adds up each row
	public static int[] rowSums(int[][] m) {
		int[] s = new int[m.length];
		for (int i = 0; i < m.length; i++)
			for (int x : m[i]) s[i] += x;
		return s;
	}

	// adds up each column
	public static int[] columnSums(int[][] m) {
		int[] s = new int[m[0].length];
		for (int[] row : m)
			for (int j = 0; j < row.length; j++) s[j] += row[j];
		return s;
	}

	// compares with the long sum
	public static boolean addOverflows(int a, int b) {
		return (long) a + b != a + b;
	}
}
