/**
 * Connect Four homework
 *
 * @author Sample Student
 * Date: 2024-11-02
 * Java 17
 */
import java.util.Scanner;

public class Connect4_SS {
  static Scanner kb = new Scanner(System.in);
  static String[] names = {"", "Red", "Yellow"};

  public static void main(String[] args) {
    System.out.println("Let's play Connect Four!");
    System.out.println("Take turns picking a column. Red starts.");
    int choice = 1;
    while (choice == 1) {
      int result = play();
      if (result == 0) System.out.println("Board is full, tie game!");
      else System.out.println(names[result] + " wins!");
      System.out.println("Enter 1 to play again or 0 to quit");
      choice = kb.nextInt();
    }
    System.out.println("Game over. Bye!");
  }

  /** Plays one game and returns the winner, or 0. */
  static int play() {
    int[][] grid = new int[6][7];
    int[] height = new int[7];
    print(grid);
    for (int turn = 0; turn < 42; turn++) {
      int p = turn % 2 + 1;
      System.out.println(names[p] + ", pick a column 0-6:");
      int c = kb.nextInt();
      while (c < 0 || c >= 7 || height[c] == 6) {
        System.out.println("Not available. " + names[p] + ", pick another column:");
        c = kb.nextInt();
      }
      grid[height[c]++][c] = p;
      print(grid);
      if (four(grid, p)) return p;
    }
    return 0;
  }

  /** Looks for four of p anywhere. */
  static boolean four(int[][] grid, int p) {
    for (int r = 0; r < 6; r++) {
      for (int c = 0; c < 7; c++) {
        if (grid[r][c] != p) continue;
        if (c < 4 && grid[r][c+1] == p && grid[r][c+2] == p && grid[r][c+3] == p) return true;
        if (r < 3 && grid[r+1][c] == p && grid[r+2][c] == p && grid[r+3][c] == p) return true;
        if (r < 3 && c < 4 && grid[r+1][c+1] == p && grid[r+2][c+2] == p && grid[r+3][c+3] == p) return true;
        if (r < 3 && c > 3 && grid[r+1][c-1] == p && grid[r+2][c-2] == p && grid[r+3][c-3] == p) return true;
      }
    }
    return false;
  }

  /** Draws the grid, top row first. */
  static void print(int[][] grid) {
    System.out.println("\n 0 1 2 3 4 5 6");
    for (int r = 5; r >= 0; r--) {
      for (int c = 0; c < 7; c++) System.out.print(" " + "-RY".charAt(grid[r][c]));
      System.out.println();
    }
  }
}
