import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        // read the scores
        System.out.print("How many scores are there? ");
        int count = input.nextInt();
        int[] scores = new int[count];
        for (int i = 0; i < count; i++) {
            System.out.print("Enter score " + (i + 1) + ": ");
            scores[i] = input.nextInt();
        }
        int total = 0;
        int highest = scores[0];
        int passed = 0;
        // go through them all
        for (int i = 0; i < count; i++) {
            total = total + scores[i];
            if (scores[i] > highest) {
                highest = scores[i];
            }
            if (scores[i] >= 60) {
                passed++;
            }
        }
        double average = (double) total / count;
        System.out.println("The class average is " + average);
        System.out.println("The top score is " + highest);
        System.out.println(passed + " out of " + count + " students passed.");
    }
}
