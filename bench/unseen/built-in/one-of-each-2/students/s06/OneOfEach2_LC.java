// Sample Student
// November 15, 2025
// Runs many collections and prints some statistics.
// Java 17
import java.util.Scanner;

public class OneOfEach2_LC {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Type the number of suits and then the number of trials:");
        int m = in.nextInt(), n = in.nextInt();
        int[] results = new int[n];
        for (int t = 0; t < n; t++) {
            int[] tally = new int[m];
            int missing = m;
            while (missing != 0) {
                int pick = (int) (Math.random() * m);
                tally[pick]++;
                results[t]++;
                if (tally[pick] == 1) missing--;
            }
        }
        int best = results[0], worst = results[0];
        double all = 0;
        for (int r : results) {
            all += r;
            if (r < best) best = r;
            if (r > worst) worst = r;
        }
        System.out.println("------ RESULTS ------");
        System.out.println("Luckiest trial : " + best);
        System.out.println("Worst trial    : " + worst);
        System.out.println("Average        : " + all / n);
    }
}
