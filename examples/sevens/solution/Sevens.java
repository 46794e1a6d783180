import java.util.Random;
import java.util.Scanner;

public class Sevens {
    private static final Random RANDOM = new Random();

    public static void main(String[] args) {
        System.out.print("How many rolls? ");
        int n = new Scanner(System.in).nextInt();
        System.out.println("Sevens: " + simulate(n));
    }

    static int simulate(int n) {
        int[] dice = new int[2 * n];
        for (int i = 0; i < dice.length; i++) {
            dice[i] = 1 + RANDOM.nextInt(6);
        }
        return countSevens(dice);
    }

    /** The dice come in pairs. */
    static int countSevens(int[] dice) {
        int count = 0;
        for (int i = 0; i + 1 < dice.length; i += 2) {
            if (dice[i] + dice[i + 1] == 7) {
                count++;
            }
        }
        return count;
    }
}
