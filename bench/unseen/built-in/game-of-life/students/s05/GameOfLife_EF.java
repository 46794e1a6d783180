/**
 * Conway's Game of Life starting from a glider
 *
 * @author Sample Student
 * Date: 2024-11-05
 * Java 17
 */
public class GameOfLife_EF {
    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        boolean[][] world = new boolean[n][n];
        world[0][1] = world[1][2] = world[2][0] = world[2][1] = world[2][2] = true;
        StdDraw.setXscale(0, n);
        StdDraw.setYscale(0, n);
        StdDraw.enableDoubleBuffering();
        while (true) {
            StdDraw.clear();
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++)
                    if (world[r][c]) StdDraw.filledSquare(c + 0.5, n - r - 0.5, 0.45);
            StdDraw.show();
            StdDraw.pause(150);
            boolean[][] next = new boolean[n][n];
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    int k = 0;
                    for (int i = -1; i <= 1; i++)
                        for (int j = -1; j <= 1; j++)
                            if ((i != 0 || j != 0) && world[(r + i + n) % n][(c + j + n) % n]) k++;
                    next[r][c] = k == 3 || (world[r][c] && k == 2);
                }
            }
            world = next;
        }
    }
}
