/**
 * Array basics classwork.
 *
 * @author Sample Student
 * @version Java 17, 2025-11-13
 */
import java.util.Scanner;

public class ArrayBasics_HB {
	// random int from 1 to top
	static int roll(int top) {
		return (int) (Math.random() * top) + 1;
	}

	public static void main(String[] args) {
		int a[] = new int[10];
		for (int i = 0; i < a.length; i++) a[i] = roll(30);
		System.out.println("first: " + a[0]);
		System.out.println("last: " + a[a.length - 1]);
		try {
			System.out.println(a[-1]);
			System.out.println(a[11]);
		} catch (ArrayIndexOutOfBoundsException oops) {
			System.out.println(oops.toString());
		}

		String suit[] = {"Spades", "Hearts", "Diamonds", "Clubs"};
		String face_value[] = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(" ");
		for (int i = 0; i < 5; i++)
			System.out.println("You got the " + face_value[roll(13) - 1] + " of " + suit[roll(4) - 1]);

		Scanner sc = new Scanner(System.in);
		System.out.print("N = ");
		int N = sc.nextInt();
		int x[] = new int[N];
		int y[] = new int[N];
		for (int i = 0; i < N; i++) {
			x[i] = roll(50);
			y[i] = roll(50);
		}
		int answer = 0;
		for (int i = 0; i < N; i++) answer += x[i] * y[i];
		System.out.println("dot product: " + answer);
	}
}
