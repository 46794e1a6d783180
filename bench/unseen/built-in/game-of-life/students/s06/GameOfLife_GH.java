/*
 * Author: Sample Student
 * Description: Game of life with StdDraw
 * Date: 10/16/2024
 * Java version: 17
 */
import java.util.Scanner;

public class GameOfLife_GH {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("Enter N for an N x N grid: ");
        int size = s.nextInt();
        int[][] grid = new int[size + 2][size + 2];
        grid[2][3] = 1; grid[3][4] = 1; grid[4][2] = 1; grid[4][3] = 1; grid[4][4] = 1;
        StdDraw.setScale(0.5, size + 0.5);
        while (true) {
            for (int x = 1; x <= size; x++) {
                for (int y = 1; y <= size; y++) {
                    if (grid[x][y] == 1) StdDraw.setPenColor(StdDraw.MAGENTA);
                    else StdDraw.setPenColor(StdDraw.WHITE);
                    StdDraw.filledSquare(x, y, 0.5);
                }
            }
            StdDraw.pause(300);
            int[][] b = new int[size + 2][size + 2];
            for (int x = 1; x <= size; x++) {
                for (int y = 1; y <= size; y++) {
                    int sum = grid[x-1][y-1] + grid[x-1][y] + grid[x-1][y+1] + grid[x][y-1] + grid[x][y+1] + grid[x+1][y-1] + grid[x+1][y] + grid[x+1][y+1];
                    if (sum == 3) b[x][y] = 1;
                    else if (sum == 2) b[x][y] = grid[x][y];
                    else b[x][y] = 0;
                }
            }
            grid = b;
        }
    }
}
