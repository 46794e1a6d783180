// Name: Sample Student
// Assignment: 100 random integers in rows.
// Date: 13 Nov 2025
// Language: Java (JDK 17)
public class PrintArray_DW {
	public static void main(String[] args) {
		int a[] = new int[100];
		for (int i = 0; i < 100; i++) {
			a[i] = 1 + (int)(1000 * Math.random());
		}
		for (int i = 0; i < 100; i++) {
			if ((i + 1) % 10 == 0) {
				System.out.printf("\n");
			} else {
				System.out.printf("%4d   ", a[i]);
			}
		}
		System.out.println("Done!");
	}
}
