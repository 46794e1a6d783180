import java.util.Random;
import java.util.Scanner;

public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        System.out.print("What is your name? ");
        String name = in.nextLine();
        System.out.println("I have a number from 1 to 100, " + name + ". I will say too high or too low.");
        int secret = random.nextInt(100) + 1;
        int tries = 0;
        while (true) {
            System.out.print("Guess #" + (tries + 1) + ": ");
            int guess = Integer.parseInt(in.nextLine().trim());
            tries++;
            secret = random.nextInt(100) + 1;
            if (guess == secret) break;
            if (Math.abs(guess - secret) < 3) System.out.print("So close! ");
            System.out.println(guess + " is " + (guess > secret ? "TOO HIGH." : "TOO LOW."));
        }
        System.out.println("Yes, it was " + secret + "!");
        System.out.println(tries == 1 ? "On your first try!" : "That took you " + tries + " tries.");
    }
}
