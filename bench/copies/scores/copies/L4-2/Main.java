// Lab: scores

import java.util.*;

public class Main
{
	static int tot, hi, cnt;

	public static void main(String[] args)
	{
		Scanner in = new Scanner(System.in);
		System.out.print("How many scores are there? ");
		int len = in.nextInt();
		int[] a = new int[len];
		for (int c = 0; c < len; c++)
		{
			System.out.print("Enter score " + (c + 1) + ": ");
			a[c] = in.nextInt();
		}
		crunch(a, len);
		report(len);
	}

	static void report(int len)
	{
		double m = (double) tot / len;
		System.out.println("The class average is " + m);
		System.out.println("The top score is " + hi);
		System.out.println(cnt + " out of " + len + " students passed.");
	}

	static void crunch(int[] a, int len)
	{
		hi = a[0];
		for (int c = 0; c < len; c++)
		{
			tot = tot + a[c];
			if (a[c] > hi) hi = a[c];
			if (a[c] >= 60) cnt++;
		}
	}
}
