// Sample Student
// November 17, 2025
// Minesweeper board and solution.
// Java 17
import java.util.Scanner;

public class Minesweeper_AK
{
    // counts the bombs around one square
    static int around(boolean[][] b, int row, int col)
    {
        int n = 0;
        for (int i = row - 1; i <= row + 1; i++)
            for (int j = col - 1; j <= col + 1; j++)
                if (i >= 0 && i < b.length && j > 0 && j < b[0].length && b[i][j])
                    n++;
        return n;
    }

    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        System.out.print("Rows: ");
        int m = in.nextInt();
        System.out.print("Columns: ");
        int n = in.nextInt();
        System.out.print("Bomb probability: ");
        double p = in.nextDouble();
        boolean[][] b = new boolean[m][n];
        System.out.println("\nBoard");
        for (int i = 0; i < m; i++)
        {
            for (int j = 0; j < n; j++)
            {
                b[i][j] = Math.random() < p;
                System.out.print(b[i][j] ? " *" : " .");
            }
            System.out.println();
        }
        System.out.println("Solution");
        for (int i = 0; i < m; i++)
        {
            for (int j = 0; j < n; j++)
                System.out.print(b[i][j] ? " *" : " " + around(b, i, j));
            System.out.println();
        }
    }
}

/*
Output:

$ java Minesweeper_AK
Rows: 3
Columns: 3
Bomb probability: 0.3

Board
 * * *
 . . .
 . . *
Solution
 * * *
 1 3 3
 0 1 *

$ java Minesweeper_AK
Rows: 4
Columns: 6
Bomb probability: 0.2

Board
 . . . . . .
 . * . . . .
 . . . . . .
 . . . . . .
Solution
 1 1 1 0 0 0
 1 * 1 0 0 0
 1 1 1 0 0 0
 0 0 0 0 0 0

$ java Minesweeper_AK
Rows: 5
Columns: 5
Bomb probability: 0.5

Board
 * . . * *
 * * * . .
 . * * * *
 . * . . .
 . . . * .
Solution
 * 2 3 * *
 * * * 6 4
 3 * * * *
 2 * 5 4 3
 1 1 2 * 1
*/
