/**
 * Shows a minefield with its answer key next to it.
 *
 * @author Sample Student
 * @version Java 17, 2025-11-18
 */
import java.util.Random;
import java.util.Scanner;

public class Minesweeper_JD {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Random rng = new Random();
        System.out.println("Welcome to Minesweeper!");
        System.out.println("How many rows (m)?");
        int m = console.nextInt();
        System.out.println("How many columns (n)?");
        int n = console.nextInt();
        System.out.println("Chance of a bomb, from 0 to 1 (p)?");
        double p = Double.parseDouble(console.next());

        boolean[][] bombs = new boolean[m + 2][n + 2];
        int[][] hints = new int[m + 2][n + 2];
        int placed = 0;
        for (int y = 1; y <= m; y++) {
            for (int x = 1; x <= n; x++) {
                if (rng.nextDouble() >= p) continue;
                bombs[y][x] = true;
                placed++;
                // tell all the neighbours
                for (int k = 0; k < 9; k++) hints[y - 1 + k / 3][x - 1 + k % 3]++;
            }
        }
        System.out.println("Field on the left, answer on the right:");
        for (int y = 1; y <= m; y++) {
            String left = "", right = "";
            for (int x = 1; x <= n; x++) {
                left += bombs[y][x] ? "* " : ". ";
                right += bombs[y][x] ? "* " : hints[y][x] + " ";
            }
            System.out.println(left + "   |    " + right);
        }
        System.out.println("Bombs hidden: " + placed);
    }
}

/*
Output:

$ java Minesweeper_JD
Welcome to Minesweeper!
How many rows (m)?
3
How many columns (n)?
3
Chance of a bomb, from 0 to 1 (p)?
0.3
Field on the left, answer on the right:
. . *    |    1 3 * 
* . *    |    * 4 * 
. . *    |    1 3 * 
Bombs hidden: 4

$ java Minesweeper_JD
Welcome to Minesweeper!
How many rows (m)?
4
How many columns (n)?
6
Chance of a bomb, from 0 to 1 (p)?
0.2
Field on the left, answer on the right:
. . . . . .    |    1 1 0 0 0 0 
* . . . . .    |    * 1 0 0 0 0 
. . . . . .    |    1 2 1 1 1 1 
. . * . . *    |    0 1 * 1 1 * 
Bombs hidden: 3

$ java Minesweeper_JD
Welcome to Minesweeper!
How many rows (m)?
5
How many columns (n)?
5
Chance of a bomb, from 0 to 1 (p)?
0.5
Field on the left, answer on the right:
. * . . .    |    1 * 3 2 1 
. . * * .    |    2 3 * * 2 
* . . . *    |    * 2 3 5 * 
. . . * *    |    3 3 2 * * 
* * . . *    |    * * 2 3 * 
Bombs hidden: 10
*/
