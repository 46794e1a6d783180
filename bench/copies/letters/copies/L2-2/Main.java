// Lab: letters

import java.util.*;

public class Main {
	public static void main(String[] args) {
		// set things up
		Scanner kb = new Scanner(System.in);
		System.out.println("Please give me a line");
		String sentence = kb.nextLine();
		sentence = sentence.toLowerCase();
		int numV = 0;
		int numC = 0;
		int numD = 0;
		int numO = 0;
		for (int k = 0; k < sentence.length(); k++) {
			char cur = sentence.charAt(k);
			if (cur == 'a' || cur == 'e' || cur == 'i' || cur == 'o' || cur == 'u') {
				numV++;
			} else if (cur >= 'a' && cur <= 'z') {
				numC++;
			} else if (cur >= '0' && cur <= '9') {
				numD++;
			} else {
				numO++;
			}
		}
		System.out.println("vowels -> " + numV);
		System.out.println("consonants -> " + numC);
		System.out.println("numbers -> " + numD);
		System.out.println("symbols -> " + numO);
	}
}
