/**
 * Game of life with StdDraw
 *
 * @author Sample Student
 * Date: 2024-11-02
 * Java 17
 */
import java.util.Scanner;

public class Life_AB {
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    System.out.print("Grid size: ");
    int size = s.nextInt();
    int[][] a = new int[size + 2][size + 2];
    a[2][3] = 1; a[3][4] = 1; a[4][2] = 1; a[4][3] = 1; a[4][4] = 1;
    StdDraw.setScale(0.5, size + 0.5);
    while (true) {
      for (int x = 1; x <= size; x++) {
        for (int y = 1; y <= size; y++) {
          if (a[x][y] == 1) StdDraw.setPenColor(StdDraw.RED);
          else StdDraw.setPenColor(StdDraw.WHITE);
          StdDraw.filledSquare(x, y, 0.5);
        }
      }
      StdDraw.pause(300);
      int[][] b = a;
      for (int x = 1; x <= size; x++) {
        for (int y = 1; y <= size; y++) {
          int sum = a[x-1][y-1] + a[x-1][y] + a[x-1][y+1] + a[x][y-1] + a[x][y+1] + a[x+1][y-1] + a[x+1][y] + a[x+1][y+1];
          if (sum == 3) b[x][y] = 1;
          else if (sum == 2) b[x][y] = a[x][y];
          else b[x][y] = 0;
        }
      }
      a = b;
    }
  }
}
