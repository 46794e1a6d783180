/*
 * Author: Sample Student
 * Description: Make an array and average it.
 * Date: 11/25/2025
 * Java version: 17
 */
public class AverageArray_PQ {
	public static void main(String[] args) {
		final int N = 100;
		int[] myArray = new int[N];
		for (int i = 0; i < N; i++)
			myArray[i] = (int)(Math.random() * 1000 + 1);

		double sum = 0.0;
		for (int j = 1; j < N; j++)
			sum += myArray[j];

		System.out.println("the mean is " + sum / N);
	}
}
