import java.util.Scanner;

public class GradeReport {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[] low = {90, 80, 70, 60, 0}, high = {100, 89, 79, 69, 59};
        char[] letter = {'A', 'B', 'C', 'D', 'F'};
        System.out.print("Class size: ");
        int[] scores = new int[input.nextInt()];
        double sum = 0;
        System.out.print("Scores: ");
        for (int i = 0; i < scores.length; i++) {
            scores[i] = input.nextInt();
            sum += scores[i];
        }
        System.out.println("\nGrade  Range    Students");
        for (int g = 0; g < 5; g++) {
            int k = 0;
            for (int s : scores) if (s >= low[g] && s <= high[g]) k++;
            System.out.printf("%-6c %-8s %d%n", letter[g], low[g] + "-" + high[g], k);
        }
        System.out.printf("Class average: %.1f%n", sum / scores.length);
    }
}
