// Sample Student
// November 13, 2025
// Closest pair assignment.
// Java 17
import java.util.Arrays;

public class ClosestPair_WE {
	public static void main(String[] args) {
		int[] list = new int[100];
		for (int i = 0; i < list.length; i++) {
			list[i] = (int) (Math.random() * 1000 + 1);
		}
		System.out.println("Array: " + Arrays.toString(list));
		int gap = 9999;
		int spot = 0;
		for (int i = 0; i + 1 < list.length; i++) {
			int d = Math.abs(list[i] - list[i + 1]);
			if (d > 0 && d < gap) {
				gap = d;
				spot = i;
			}
		}
		System.out.println("Pair: (" + list[spot] + ", " + list[spot + 1] + ")");
		System.out.println("Difference: " + gap);
	}
}
