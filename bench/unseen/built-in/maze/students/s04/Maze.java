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

  private static class Step {
    int row, col;
    Step from;
    Step(int r, int c, Step f) { row = r; col = c; from = f; }
  }

  public void DFSearchPath(int startX, int startY, int endX, int endY) {
    boolean[][] visited = new boolean[height][width];
    Stack<Step> todo = new Stack<>();
    todo.push(new Step(startX, startY, null));
    while (!todo.empty()) {
      Step s = todo.pop();
      if (s.row < 0 || s.col < 0 || s.row >= height || s.col >= width) continue;
      if (visited[s.row][s.col] || mazeMat[s.row][s.col] == 1) continue;
      visited[s.row][s.col] = true;
      if (s.row == endX && s.col == endY) {
        for (; s != null; s = s.from) mazeMat[s.row][s.col] = 2;
        return;
      }
      todo.push(new Step(s.row - 1, s.col, s));
      todo.push(new Step(s.row, s.col - 1, s));
      todo.push(new Step(s.row + 1, s.col, s));
      todo.push(new Step(s.row, s.col + 1, s));
    }
  }
}
