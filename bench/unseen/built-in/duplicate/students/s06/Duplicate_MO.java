/* Sample Student, period 4
   Lists the repeated values of a random array with their indexes.
   11/21/25, Java SE 17 */
import java.util.Random;

public class Duplicate_MO {
    static int[] board = new int[50];

    // how many times does target occur
    static int occurrences(int target) {
        int c = 0;
        for (int b : board) if (b == target) c++;
        return c;
    }

    public static void main(String[] args) {
        Random dice = new Random();
        System.out.println("THE ARRAY");
        for (int i = 0; i < board.length; i++) {
            board[i] = dice.nextInt(50) + 1;
            System.out.printf("%6d%s", board[i], i % 5 == 4 ? "\n" : "");
        }
        System.out.println("\nTHE DUPLICATES");
        int howMany = 0;
        for (int t = 1; t < board.length; t++) {
            if (occurrences(t) >= 2) {
                howMany++;
                System.out.print(t + ":");
                for (int i = 0; i < board.length; i++)
                    if (board[i] == t) System.out.print(" [" + i + "]");
                System.out.println();
            }
        }
        System.out.println("\nTOTAL: " + howMany);
    }
}
