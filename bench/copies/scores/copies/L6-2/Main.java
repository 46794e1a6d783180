// Sample Student
import java.util.Scanner;
import java.util.Arrays;

public class Main
{
	static Scanner read = new Scanner(System.in);

	static int[] collect(int people)
	{
		int[] exam = new int[people];
		for (int e = 1; e <= people; ++e)
		{
			System.out.print("Enter score " + e + ": ");
			exam[e - 1] = read.nextInt();
		}
		return exam;
	}

	public static void main(String[] args)
	{
		double all = 0;
		int cleared = 0;
		System.out.print("How many scores are there? ");
		int people = read.nextInt();
		int[] exam = collect(people);
		Arrays.sort(exam);
		int e = people;
		while (--e >= 0)
		{
			cleared += !(exam[e] < 60) ? 1 : 0;
			all += exam[e];
		}
		System.out.println("The class average is " + all / people);
		System.out.println("The top score is " + exam[people - 1]);
		System.out.println(cleared + " out of " + people + " students passed.");
	}
}
