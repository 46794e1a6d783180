// Sample Student 1
// Two-player Connect Four on the console
// November 1, 2024
// Java 17
import java.util.Scanner;

public class SS_Connect4 {
	static char[][] board = new char[6][7];

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		System.out.println("Welcome to Connect Four! Line up four disks to win.");
		String again;
		do {
			for (char[] row : board) java.util.Arrays.fill(row, ' ');
			show();
			char player = 'R';
			int moves = 0;
			while (true) {
				String name = player == 'R' ? "red" : "yellow";
				System.out.print("Drop a " + name + " disk at column (0-6): ");
				int col = in.nextInt();
				if (col < 0 || col > 6 || board[0][col] != ' ') {
					System.out.println("You can't go there.");
					continue;
				}
				int row = 5;
				while (board[row][col] != ' ') row--;
				board[row][col] = player;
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
