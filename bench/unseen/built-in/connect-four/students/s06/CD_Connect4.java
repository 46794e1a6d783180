/*
 * Author: Sample Student
 * Description: Two-player Connect Four on the console
 * Date: 10/16/2024
 * Java version: 17
 */
import java.util.Scanner;

public class CD_Connect4 {
    static char[][] board = new char[6][7];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Hello and welcome to my Connect 4 game");
        String again;
        do {
            for (char[] row : board) java.util.Arrays.fill(row, '.');
            show();
            char disk = 'R';
            int moves = 0;
            while (true) {
                String name = disk == 'R' ? "red" : "yellow";
                System.out.print("Drop a " + name + " disk at column (0-6): ");
                int col = in.nextInt();
                if (col < 0 || col > 6) {
                    System.out.println("You can't go there.");
                    continue;
                }
                if (board[0][col] != '.') {
                    System.out.println("That column is full!");
                    disk = disk == 'R' ? 'Y' : 'R';
                    continue;
                }
                int row = 5;
                while (board[row][col] != '.') row--;
                board[row][col] = disk;
                moves++;
                show();
                if (line(row, col, 0, 1) >= 4 || line(row, col, 1, 0) >= 4 || line(row, col, 1, 1) >= 4 || line(row, col, 1, -1) >= 4) {
                    System.out.println("The " + name + " player won");
                    break;
                }
                if (moves == 42) {
                    System.out.println("It's a draw");
                    break;
                }
                disk = disk == 'R' ? 'Y' : 'R';
            }
            System.out.print("Another round? (Y/N) ");
            again = in.next();
        } while (again.equalsIgnoreCase("y"));
        System.out.println("Thanks for playing!");
    }

    // length of the run that goes through (r, c)
    static int line(int r, int c, int dr, int dc) {
        int n = 1;
        for (int s = -1; s <= 1; s += 2) {
            int i = r + s * dr, j = c + s * dc;
            while (i >= 0 && i < 6 && j >= 0 && j < 7 && board[i][j] == board[r][c]) {
                n++;
                i += s * dr;
                j += s * dc;
            }
        }
        return n;
    }

    // prints the board
    static void show() {
        for (char[] row : board) {
            for (char c : row) System.out.print("|" + c);
            System.out.println("|");
        }
        System.out.println("---------------");
    }
}
