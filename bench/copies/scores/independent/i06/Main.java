// Lab: scores

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Enter the number of scores: ");
        int n = input.nextInt();
        int[] scores = new int[n];
        System.out.println("Enter the scores:");
        for (int i = 0; i < scores.length; i++) {
            scores[i] = input.nextInt();
        }
        // average
        double sum = 0;
        for (int i = 0; i < scores.length; i++) {
            sum += scores[i];
        }
        System.out.println("Average score: " + sum / n);
        // highest
        int max = 0;
        for (int i = 0; i < scores.length; i++) {
            if (scores[i] > max) {
                max = scores[i];
            }
        }
        System.out.println("Highest score: " + max);
        // passing
        int count = 0;
        for (int i = 0; i < scores.length; i++) {
            if (scores[i] >= 60) {
                count++;
            }
        }
        System.out.println("Number passing: " + count);
    }
}
