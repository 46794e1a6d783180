import java.util.Scanner;

public class TriangleKind {
	static String classify(int p, int q, int r) {
		if (p > q + r || q > p + r || r > p + q) return "invalid";
		if (p == q && q == r) return "equilateral";
		if (p == q || q == r || r == p) return "isosceles";
		return "scalene";
	}

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		System.out.print("Lengths: ");
		System.out.println("The triangle is " + classify(s.nextInt(), s.nextInt(), s.nextInt()));
	}
}
