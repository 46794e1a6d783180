/* scores exercise
   Sample Student */
import java.util.Arrays;
import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		System.out.print("n: ");
		int n = Integer.parseInt(br.readLine().trim());
		int[] a = new int[n];
		long s = 0;
		for (int i = 0; i < n; i++) {
			a[i] = Integer.parseInt(br.readLine().trim());
			s += a[i];
		}
		Arrays.sort(a);
		// first one that passes
		int k = 0;
		while (k < n && a[k] < 60) {
			k++;
		}
		System.out.printf("%.1f%n", s / (float) n);
		System.out.println(a[n - 1]);
		System.out.println(n - k);
	}
}
