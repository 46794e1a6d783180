import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		System.out.println("Type a sentence and press enter:");
		String text = sc.nextLine();
		text = text.toLowerCase();
		int v = 0;
		int c = 0;
		int d = 0;
		int o = 0;
		for (int j = 0; j < text.length(); j++) {
			char letter = text.charAt(j);
			if (letter == 'a' || letter == 'e' || letter == 'i' || letter == 'o' || letter == 'u') {
				v++;
			} else if (letter >= 'a' && letter <= 'z') {
				c++;
			} else if (letter >= '0' && letter <= '9') {
				d++;
			} else {
				o++;
			}
		}
		System.out.println("Vowels found: " + v);
		System.out.println("Consonants found: " + c);
		System.out.println("Digits found: " + d);
		System.out.println("Everything else: " + o);
	}
}
