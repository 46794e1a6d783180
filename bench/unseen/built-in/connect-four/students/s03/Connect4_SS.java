/*
 * Author: Sample Student
 * Description: Connect 4 game with a scoreboard
 * Date: 10/13/2024
 * Java version: 17
 */
import java.util.Scanner;

public class Connect4_SS {
    static Scanner kb = new Scanner(System.in);
    static String[] names = {"", "Red", "Yellow"};

    public static void main(String[] args) {
        System.out.println("*** CONNECT 4 ***");
        System.out.println("Take turns picking a column. Red starts.");
        int[] score = new int[3];
        int choice = 1;
        while (choice == 1) {
            int result = play();
            score[result]++;
            if (result == 0) System.out.println("Board is full, tie game!");
            else System.out.println("Congratulations " + names[result] + ", you got four in a row!");
            System.out.println("Score so far - Red: " + score[1] + "  Yellow: " + score[2]);
            System.out.println("Enter 1 to play again or 0 to quit");
            choice = kb.nextInt();
        }
        System.out.println("Game over. Bye!");
    }

    /** Plays one game and returns the winner, or 0. */
    static int play() {
        int[][] g = new int[6][7];
        int[] height = new int[7];
        print(g);
        for (int turn = 0; turn < 42; turn++) {
            int p = turn % 2 + 1;
            System.out.println("Move " + (turn + 1) + ". " + names[p] + ", pick a column 0-6:");
            int c = kb.nextInt();
            while (c < 0 || c >= 7 || height[c] == 6) {
                System.out.println("Not available. " + names[p] + ", pick another column:");
                c = kb.nextInt();
            }
            g[height[c]++][c] = p;
            print(g);
            if (four(g, p)) return p;
        }
        return 0;
    }

    /** Looks for four of p anywhere. */
    static boolean four(int[][] g, int p) {
        for (int r = 0; r < 6; r++) {
            for (int c = 0; c < 7; c++) {
                if (g[r][c] != p) continue;
                if (c < 4 && g[r][c+1] == p && g[r][c+2] == p && g[r][c+3] == p) return true;
                if (r < 3 && g[r+1][c] == p && g[r+2][c] == p && g[r+3][c] == p) return true;
                if (r < 3 && c < 4 && g[r+1][c+1] == p && g[r+2][c+2] == p && g[r+3][c+3] == p) return true;
                if (r < 3 && c >= 3 && g[r+1][c-1] == p && g[r+2][c-2] == p && g[r+3][c-3] == p) return true;
            }
        }
        return false;
    }

    /** Draws the grid, top row first. */
    static void print(int[][] g) {
        System.out.println("\n 0 1 2 3 4 5 6");
        for (int r = 5; r >= 0; r--) {
            for (int c = 0; c < 7; c++) System.out.print(" " + ".RY".charAt(g[r][c]));
            System.out.println();
        }
    }
}
