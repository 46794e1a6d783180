/* scores exercise
   Sample Student */
import java.util.*;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		System.out.println("Enter number of students");
		int n = sc.nextInt();
		int sum = 0, max = 0, pass = 0;
		System.out.println("Enter the marks");
		for (int i = 0; i < n; i++) {
			int m = sc.nextInt();
			sum += m;
			if (m > max) max = m;
			if (m >= 60) pass++;
		}
		System.out.println("Average: " + (double) sum / n);
		System.out.println("Highest: " + max);
		System.out.println("Passed: " + pass);
	}
}
