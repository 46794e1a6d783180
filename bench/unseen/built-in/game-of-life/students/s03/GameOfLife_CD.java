/*
 * Author: Sample Student
 * Description: Life with fading cells. Glider at (1,2) (2,3) (3,1) (3,2) (3,3)
 * Date: 10/13/2024
 * Java version: 17
 */
import java.awt.Color;
import java.util.Scanner;

public class GameOfLife_CD {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("How big should the grid be?");
        int n = input.nextInt();
        System.out.println("Delay between generations in ms?");
        int delay = input.nextInt();
        boolean[][] now = new boolean[n][n], old = new boolean[n][n];
        int[][] glider = {{1, 2}, {2, 3}, {3, 1}, {3, 2}, {3, 3}};
        for (int[] p : glider) now[p[0]][p[1]] = true;
        StdDraw.setCanvasSize(600, 600);
        StdDraw.enableDoubleBuffering();
        for (;;) {
            draw(now, old);
            StdDraw.pause(delay);
            old = now;
            now = new boolean[n][n];
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) {
                    int near = neighbors(old, i, j);
                    now[i][j] = old[i][j] ? near == 2 || near == 3 : near == 3;
                }
        }
    }

    // counts the live cells around (i, j)
    static int neighbors(boolean[][] g, int i, int j) {
        int count = 0;
        for (int a = i - 1; a <= i + 1; a++)
            for (int b = j - 1; b <= j + 1; b++)
                if (a >= 0 && b >= 0 && a < g.length && b < g.length && g[a][b]) count++;
        return g[i][j] ? count - 1 : count;
    }

    // paints one generation
    static void draw(boolean[][] now, boolean[][] old) {
        double w = 1.0 / now.length;
        StdDraw.clear(Color.WHITE);
        for (int i = 0; i < now.length; i++)
            for (int j = 0; j < now.length; j++) {
                double x = (j + 0.5) * w, y = 1 - (i + 0.5) * w;
                StdDraw.setPenColor(Color.LIGHT_GRAY);
                StdDraw.square(x, y, w / 2);
                if (now[i][j] || old[i][j]) {
                    StdDraw.setPenColor(now[i][j] ? new Color(0, 140, 0) : new Color(205, 235, 205));
                    StdDraw.filledCircle(x, y, w * 0.42);
                }
            }
        StdDraw.show();
    }
}
