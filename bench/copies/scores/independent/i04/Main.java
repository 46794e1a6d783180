// Lab: scores

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int num;
        int sum = 0;
        int fails = 0;
        int best = -1;
        System.out.println("Please type how many scores you have.");
        num = scan.nextInt();
        int counter = 1;
        while (counter <= num) {
            System.out.println("Please type a score.");
            int score = scan.nextInt();
            if (score < 60) {
                fails = fails + 1;
            }
            if (best < score) {
                best = score;
            }
            sum = sum + score;
            counter = counter + 1;
        }
        double avg = sum;
        avg = avg / num;
        System.out.println("Your average was " + avg + " and your best was " + best + ".");
        System.out.println("You passed " + (num - fails) + " times.");
    }
}
