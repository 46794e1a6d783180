// Sample Student
import java.util.Scanner;

public class Main
{
	static Scanner scan = new Scanner(System.in);
	static final int CUTOFF = 60;

	public static void main(String[] args)
	{
		// get the data from the user
		int idx, acc = 0, good = 0;
		System.out.print("Number of students: ");
		int num = scan.nextInt();
		int[] data = new int[num];
		// work out the statistics
		for (idx = 0; idx < num; idx++)
		{
			System.out.print("Mark #" + (idx + 1) + ": ");
			data[idx] = scan.nextInt();
		}
		int biggest = data[0];
		for (idx = 0; idx < num; idx++)
		{
			acc = acc + data[idx];
			if (data[idx] > biggest) biggest = data[idx];
			if (data[idx] >= CUTOFF) good++;
		}
		double result = (double) acc / num;
		System.out.println("Average: " + result);
		System.out.println("Best: " + biggest);
		System.out.println(good + " of " + num + " got a pass");
	}
}
