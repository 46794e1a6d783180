// Lab: letters

import java.util.Scanner;

public class Main {
	static boolean within(char item, char from, char to) {
		return !(item < from || item > to);
	}

	public static void main(String[] args) {
		// set things up
		int nums = 0, closed = 0, open = 0;
		Scanner rd = new Scanner(System.in);
		System.out.println("Type a sentence and press enter:");
		String userText = rd.nextLine().toLowerCase();
		int index = userText.length();
		while (index > 0) {
			char item = userText.charAt(--index);
			if (within(item, '0', '9')) {
				nums += 1;
			} else if (within(item, 'a', 'z')) {
				if (item != 'a' && item != 'e' && item != 'i' && item != 'o' && item != 'u') {
					closed += 1;
				} else {
					open += 1;
				}
			}
		}
		int junk = userText.length() - open - closed - nums;
		System.out.println("Vowels found: " + open);
		System.out.println("Consonants found: " + closed);
		System.out.println("Digits found: " + nums);
		System.out.println("Everything else: " + junk);
	}
}
