import java.util.*;

public class Shifter {
	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		ArrayList<String> items = new ArrayList<>();
		System.out.print("Count: ");
		int count = kb.nextInt();
		System.out.print("Type " + count + " values: ");
		while (items.size() < count) items.add("" + kb.nextInt());
		System.out.print("k: ");
		int k = kb.nextInt();
		Collections.rotate(items, k);
		System.out.println("After rotating right by " + k + ": " + String.join(", ", items));
	}
}
