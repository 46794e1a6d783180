/* letters exercise
   Sample Student */
import java.util.Scanner;

public class Main
{
	static int dig = 0;
	static int vow = 0;
	static int misc = 0;
	static int con = 0;

	public static void main(String[] args)
	{
		// set things up
		int p;
		System.out.println("Type a sentence and press enter:");
		Scanner reader = new Scanner(System.in);
		String phrase = reader.nextLine();
		phrase = phrase.toLowerCase();
		// walk along the text
		for (p = 0; p < phrase.length(); p++)
		{
			char now = phrase.charAt(p);
			if (now == 'a' || now == 'e' || now == 'i' || now == 'o' || now == 'u') vow++;
			else if (now >= 'a' && now <= 'z') con++;
			else if (now >= '0' && now <= '9') dig++;
			else misc++;
		}
		System.out.println("Vowels found: " + vow);
		System.out.println("Consonants found: " + con);
		System.out.println("Digits found: " + dig);
		System.out.println("Everything else: " + misc);
	}
}
