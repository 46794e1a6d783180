/*
 * Author: Sample Student
 * Description: Random minesweeper generator.
 * Date: 11/21/2025
 * Java version: 17
 */
import java.util.Random;

public class Minesweeper_BO {
    static final int[] DR = {-1, -1, -1, 0, 0, 1, 1, 1};
    static final int[] DC = {-1, 0, 1, -1, 1, -1, 0, 1};

    /** Prints the field, with or without the numbers. */
    static void print(boolean[][] field, boolean solved) {
        for (int i = 1; i < field.length - 1; i++) {
            for (int j = 1; j < field[i].length - 1; j++) {
                int total = 0;
                for (int d = 0; d < 8; d++)
                    if (field[i + DR[d]][j + DC[d]]) total++;
                if (field[i][j]) System.out.print("*  ");
                else if (solved) System.out.print(total + "  ");
                else System.out.print(".  ");
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        int m = Integer.parseInt(args[0]);
        int n = Integer.parseInt(args[1]);
        double p = Double.parseDouble(args[2]);
        Random r = new Random();
        boolean[][] field = new boolean[m + 2][n + 2];
        for (int i = 1; i <= m; i++)
            for (int j = 1; j <= n; j++)
                field[i][j] = r.nextInt(10) <= p * 10;
        print(field, false);
        System.out.println("----------");
        print(field, true);
    }
}

/*
Output:

$ java Minesweeper_BO 3 3 0.3
.  .  *  
.  .  .  
*  *  .  
----------
0  1  *  
2  3  2  
*  *  1  

$ java Minesweeper_BO 4 6 0.2
*  .  *  .  .  .  
.  .  *  .  *  *  
.  .  .  .  .  *  
.  *  *  *  .  .  
----------
*  3  *  3  2  2  
1  3  *  3  *  *  
1  3  4  4  4  *  
1  *  *  *  2  1  

$ java Minesweeper_BO 5 5 0.5
*  *  .  *  *  
*  .  *  *  *  
.  *  .  .  *  
*  *  .  .  *  
.  .  *  .  *  
----------
*  *  4  *  *  
*  5  *  *  *  
4  *  4  5  *  
*  *  3  4  *  
2  3  *  3  *  
*/
