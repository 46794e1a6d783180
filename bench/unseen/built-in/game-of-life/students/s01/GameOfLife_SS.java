// Sample Student 1
// Conway's Game of Life starting from a glider
// November 1, 2024
// Java 17
public class GameOfLife_SS {
	public static void main(String[] args) {
		int n = Integer.parseInt(args[0]);
		boolean[][] cells = new boolean[n][n];
		cells[0][1] = cells[1][2] = cells[2][0] = cells[2][1] = cells[2][2] = true;
		StdDraw.setXscale(0, n);
		StdDraw.setYscale(0, n);
		StdDraw.enableDoubleBuffering();
		while (true) {
			StdDraw.clear();
			StdDraw.setPenColor(StdDraw.BLUE);
			for (int r = 0; r < n; r++)
				for (int c = 0; c < n; c++)
					if (cells[r][c]) StdDraw.filledSquare(c + 0.5, n - r - 0.5, 0.5);
			StdDraw.show();
			StdDraw.pause(150);
			boolean[][] next = new boolean[n][n];
			for (int r = 0; r < n; r++) {
				for (int c = 0; c < n; c++) {
					int k = 0;
					for (int i = -1; i <= 1; i++)
						for (int j = -1; j <= 1; j++)
							if ((i != 0 || j != 0) && cells[(r + i + n) % n][(c + j + n) % n]) k++;
					next[r][c] = k == 3 || (cells[r][c] && k == 2);
				}
			}
			cells = next;
		}
	}
}
