import java.util.Scanner;

public class Guess {
    /** What is said to a guess, or null if it is right. */
    static String reply(int secret, int guess) {
        if (guess == secret) return null;
        return guess > secret ? "too high" : "too low";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int secret = 1 + (int) (Math.random() * 100);
        int guesses = 1;
        for (String reply; (reply = reply(secret, in.nextInt())) != null; guesses++) {
            System.out.println(reply);
        }
        System.out.println("Right, in " + guesses + " guesses.");
    }
}
