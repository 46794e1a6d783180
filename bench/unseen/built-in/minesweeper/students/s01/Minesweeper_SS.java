/*
 * Author: Sample Student
 * Description: Makes a random minesweeper board and solves it.
 * Date: 11/16/2025
 * Java version: 17
 */
public class Minesweeper_SS {
    public static void main(String[] args) {
        int rows = Integer.parseInt(args[0]);
        int cols = Integer.parseInt(args[1]);
        double chance = Double.parseDouble(args[2]);
        // the extra border means no special cases at the edges
        boolean[][] mine = new boolean[rows + 2][cols + 2];
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) {
                mine[r][c] = Math.random() < chance;
                System.out.print(mine[r][c] ? "* " : ". ");
            }
            System.out.println();
        }
        System.out.println();
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) {
                int near = 0;
                for (int dr = -1; dr <= 1; dr++)
                    for (int dc = -1; dc <= 1; dc++)
                        if (mine[r + dr][c + dc]) near++;
                System.out.print(mine[r][c] ? "* " : near + " ");
            }
            System.out.println();
        }
    }
}

/*
Output:

$ java Minesweeper_SS 3 3 0.3
. . . 
. . * 
. * . 

0 1 1 
1 2 * 
1 * 2 

$ java Minesweeper_SS 4 6 0.2
. . . . . * 
* . * . . . 
. * . * * . 
* . . . . . 

1 2 1 1 1 * 
* 3 * 3 3 2 
3 * 3 * * 1 
* 2 2 2 2 1 

$ java Minesweeper_SS 5 5 0.5
* * . . * 
* . * . . 
. . . * . 
* * . . * 
. . . . . 

* * 2 2 * 
* 4 * 3 2 
3 4 3 * 2 
* * 2 2 * 
2 2 1 1 1 
*/
