/**
 * Cerca i valori ripetuti in un vettore.
 *
 * @author Sample Student
 * @version Java 17, 2025-11-19
 */
public class Duplicate_GF {
	public static void main(String[] args) {
		final int N = 50;
		int[] vettore = new int[N];
		for (int i = 0; i < N; i++)
			vettore[i] = 1 + (int) (N * Math.random());

		System.out.println("Il vettore:");
		for (int i = 0; i < N; i += 5)
			System.out.printf("%5d%5d%5d%5d%5d%n", vettore[i], vettore[i + 1], vettore[i + 2], vettore[i + 3], vettore[i + 4]);

		System.out.println();
		int coppie = 0;
		for (int i = 0; i < N - 1; i++)
			for (int j = i + 1; j < N; j++)
				if (vettore[i] == vettore[j]) {
					System.out.printf("valore %d, posizioni %d e %d%n", vettore[i], i + 1, j + 1);
					coppie++;
				}
		System.out.println("Totale duplicati: " + coppie);
	}
}
