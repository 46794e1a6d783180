/* primes exercise
   Sample Student */
import java.util.Scanner;

public class Main
{
	static Scanner reader = new Scanner(System.in);
	static int hits = 0, acc = 0;

	public static boolean noFactors(int val)
	{
		if (val < 2) return false;
		// test the candidates
		for (int t = 2; t * t <= val; t++)
		{
			if (val % t == 0) return false;
		}
		return true;
	}

	public static void main(String[] args)
	{
		// start here
		int top;
		System.out.print("Please enter the maximum: ");
		top = reader.nextInt();
		for (int p = 1; p <= top; p++)
		{
			if (noFactors(p))
			{
				System.out.print(p + " ");
				hits++;
				acc = acc + p;
			}
		}
		System.out.println();
		System.out.println("There are " + hits + " prime numbers");
		System.out.println("Their total is " + acc);
	}
}
