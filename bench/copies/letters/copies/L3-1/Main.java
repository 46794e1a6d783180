// Lab: letters

import java.util.Scanner;

public class Main
{
	public static void main(String[] args)
	{
		// set things up
		int rest = 0, dCount = 0, cCount = 0, vCount = 0;
		char symbol;
		String str;
		Scanner scan = new Scanner(System.in);
		System.out.println("Please give me a line");
		str = scan.nextLine();
		str = str.toLowerCase();
		// walk along the text
		for (int x = 0; x < str.length(); x++)
		{
			symbol = str.charAt(x);
			if (symbol == 'a' || symbol == 'e' || symbol == 'i' || symbol == 'o' || symbol == 'u')
			{
				vCount++;
			}
			else if (symbol >= 'a' && symbol <= 'z')
			{
				cCount++;
			}
			else if (symbol >= '0' && symbol <= '9')
			{
				dCount++;
			}
			else
			{
				rest++;
			}
		}
		System.out.println("vowels -> " + vCount);
		System.out.println("consonants -> " + cCount);
		System.out.println("numbers -> " + dCount);
		System.out.println("symbols -> " + rest);
	}
}
