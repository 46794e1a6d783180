// Name: Sample Student
// Assignment: Prints an m by n bomb field and the neighbour counts.
// Date: 19 Nov 2025
// Language: Java (JDK 17)
public class Minesweeper_RS {
	public static void main(String[] args) {
		int m = Integer.parseInt(args[0]);
		int n = Integer.parseInt(args[1]);
		double p = Double.parseDouble(args[2]);
		boolean[][] grid = new boolean[m + 2][n + 2];
		for (int x = 1; x <= m; x++)
			for (int y = 1; y <= n; y++)
				if (Math.random() < p) grid[x][y] = true;

		String puzzle = "", answer = "";
		for (int y = 1; y <= n; y++) {
			for (int x = 1; x <= m; x++) {
				if (grid[x][y]) {
					puzzle += "* ";
					answer += "* ";
				} else {
					int count = 0;
					for (int a = x - 1; a < x + 2; a++)
						for (int b = y - 1; b < y + 2; b++)
							if (grid[a][b]) count++;
					puzzle += ". ";
					answer += count + " ";
				}
			}
			puzzle += "\n";
			answer += "\n";
		}
		System.out.println(puzzle);
		System.out.print(answer);
	}
}

/*
Output:

$ java Minesweeper_RS 3 3 0.3
* . . 
. . . 
* . . 

* 1 0 
2 2 0 
* 1 0 

$ java Minesweeper_RS 4 6 0.2
. * . . 
. * . . 
* . * . 
. . . . 
* . . . 
. . . . 

2 * 2 0 
3 * 3 1 
* 3 * 1 
2 3 1 1 
* 1 0 0 
1 1 0 0 

$ java Minesweeper_RS 5 5 0.5
. . . . * 
. * . . . 
. * * . . 
. . * * * 
. . . * * 

1 1 1 1 * 
2 * 3 2 1 
2 * * 4 2 
1 3 * * * 
0 1 3 * * 
*/
