import java.util.Scanner;

public class SecretAgent {
	static char rotate(char c, char first, int n) {
		if (c < first || c > first + 25) return c;
		return (char) (first + (c - first + n) % 26);
	}

	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		System.out.println("*** TOP SECRET ***");
		System.out.print("What is the message, agent? ");
		String m = kb.nextLine();
		System.out.print("How many places? ");
		int n = kb.nextInt();
		System.out.println("\nWith a shift of " + n + " your message becomes");
		for (char c : m.toCharArray()) System.out.print(rotate(rotate(c, 'a', n), 'A', n));
		System.out.println("\nGood luck out there.");
	}
}
