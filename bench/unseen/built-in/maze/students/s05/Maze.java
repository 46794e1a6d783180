import java.util.Stack;

// Sample Student
public class Maze {
    private int[][] mazeMat;
    private int width;
    private int height;

    public Maze(int[][] cells, int width, int height) {
        mazeMat = cells;
        this.width = width;
        this.height = height;
    }

    public String toString() {
        String s = "";
        for (int[] row : mazeMat) {
            for (int v : row) s += v + " ";
            s += "\n";
        }
        return s;
    }

    public void DFSearchPath(int startX, int startY, int endX, int endY) {
        int[] dx = {1, 0, -1, 0}, dy = {0, 1, 0, -1};
        boolean[][] been = new boolean[height][width];
        Stack<int[]> route = new Stack<>();
        route.push(new int[] {startX, startY});
        been[startX][startY] = true;
        while (!route.isEmpty()) {
            int[] top = route.peek();
            if (top[0] == endX && top[1] == endY) break;
            boolean moved = false;
            for (int d = 0; d < 4 && !moved; d++) {
                int x = top[0] + dx[d], y = top[1] + dy[d];
                if (x >= 0 && x < height && y >= 0 && y < width && mazeMat[x][y] == 0 && !been[x][y]) {
                    been[x][y] = true;
                    route.push(new int[] {x, y});
                    moved = true;
                }
            }
            if (!moved) route.pop();
        }
        for (int[] p : route) mazeMat[p[0]][p[1]] = 2;
    }
}
