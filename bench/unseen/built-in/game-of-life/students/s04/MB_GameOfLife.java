// Sample Student 4
// Spiel des Lebens mit einem Gleiter
// November 4, 2024
// Java 17
import java.util.*;

public class MB_GameOfLife {
   public static void main(String[] args) {
      System.out.print("Groesse des Feldes (size): ");
      int n = new Scanner(System.in).nextInt();
      int[][] feld = new int[n][n];
      int m = n / 2;
      feld[m][m + 1] = feld[m + 1][m] = feld[m - 1][m - 1] = feld[m][m - 1] = feld[m + 1][m - 1] = 1;
      StdDraw.setXscale(-1, n);
      StdDraw.setYscale(-1, n);
      for (int gen = 0; ; gen++) {
         StdDraw.clear(StdDraw.BLACK);
         StdDraw.setPenColor(StdDraw.ORANGE);
         int[][] z = new int[n][n];
         for (int x = 0; x < n; x++)
            for (int y = 0; y < n; y++)
               if (feld[x][y] == 1) {
                  StdDraw.filledRectangle(x, y, 0.45, 0.45);
                  for (int a = Math.max(0, x - 1); a <= Math.min(n - 1, x + 1); a++)
                     for (int b = Math.max(0, y - 1); b <= Math.min(n - 1, y + 1); b++)
                        if (a != x || b != y) z[a][b]++;
               }
         StdDraw.show(200);
         for (int x = 0; x < n; x++)
            for (int y = 0; y < n; y++)
               z[x][y] = (z[x][y] == 3 || z[x][y] + feld[x][y] == 3) ? 1 : 0;
         if (Arrays.deepEquals(z, feld)) {
            System.out.println("Stabil nach " + gen + " Generationen.");
            break;
         }
         feld = z;
      }
   }
}
