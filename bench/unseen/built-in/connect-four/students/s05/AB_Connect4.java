/**
 * Two-player Connect Four on the console
 *
 * @author Sample Student
 * Date: 2024-11-05
 * Java 17
 */
import java.util.Scanner;

public class AB_Connect4 {
    static char[][] slots = new char[6][7];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("===== Connect Four =====");
        String again;
        do {
            for (char[] row : slots) java.util.Arrays.fill(row, ' ');
            show();
            char player = 'R';
            int moves = 0;
            while (true) {
                String name = player == 'R' ? "red" : "yellow";
                System.out.print("It is " + name + "'s turn. Column (0-6)? ");
                int col = in.nextInt();
                if (col < 0 || col > 6 || slots[0][col] != ' ') {
                    System.out.println("You can't go there.");
                    continue;
                }
                int row = 5;
                while (slots[row][col] != ' ') row--;
                slots[row][col] = player;
                moves++;
                show();
                if (line(row, col, 0, 1) == 4 || line(row, col, 1, 0) == 4 || line(row, col, 1, 1) == 4 || line(row, col, 1, -1) == 4) {
                    System.out.println("Winner: " + name);
                    break;
                }
                if (moves == 42) {
                    System.out.println("It's a draw");
                    break;
                }
                player = player == 'R' ? 'Y' : 'R';
            }
            System.out.print("Play again? (y/n) ");
            again = in.next();
        } while (again.equalsIgnoreCase("y"));
        System.out.println("Thanks for playing!");
    }

    // length of the run that goes through (r, c)
    static int line(int r, int c, int dr, int dc) {
        int n = 1;
        for (int s = -1; s <= 1; s += 2) {
            int i = r + s * dr, j = c + s * dc;
            while (i >= 0 && i < 6 && j >= 0 && j < 7 && slots[i][j] == slots[r][c]) {
                n++;
                i += s * dr;
                j += s * dc;
            }
        }
        return n;
    }

    // prints the slots
    static void show() {
        for (char[] row : slots) {
            for (char c : row) System.out.print("|" + c);
            System.out.println("|");
        }
        System.out.println("---------------");
    }
}
