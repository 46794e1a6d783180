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
        int[] dx = {0, 1, 0, -1}, dy = {1, 0, -1, 0};
        boolean[][] seen = new boolean[height][width];
        Stack<int[]> stack = new Stack<>();
        stack.push(new int[] {startX, startY});
        seen[startX][startY] = true;
        while (!stack.isEmpty()) {
            int[] top = stack.peek();
            if (top[0] == endX && top[1] == endY) break;
            boolean moved = false;
            for (int d = 0; d < 4 && !moved; d++) {
                int x = top[0] + dx[d], y = top[1] + dy[d];
                if (x >= 0 && x < height && y >= 0 && y < width && mazeMat[x][y] == 0 && !seen[x][y]) {
                    seen[x][y] = true;
                    stack.push(new int[] {x, y});
                    moved = true;
                }
            }
            if (!moved) stack.pop();
        }
        for (int[] p : stack) mazeMat[p[0]][p[1]] = 2;
    }
}
