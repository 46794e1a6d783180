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
      int[][] moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
      int[] stack = new int[width * height], tried = new int[width * height];
      boolean[] mark = new boolean[width * height];
      int top = 0;
      stack[0] = startX * width + startY;
      mark[stack[0]] = true;
      while (top >= 0 && stack[top] != endX * width + endY) {
         if (tried[top] == 4) {
            top--; // pop
            continue;
         }
         int[] m = moves[tried[top]++];
         int r = stack[top] / width + m[0], c = stack[top] % width + m[1];
         if (r < 0 || c < 0 || r == height || c == width || mazeMat[r][c] != 0 || mark[r * width + c]) continue;
         mark[r * width + c] = true;
         stack[++top] = r * width + c; // push
         tried[top] = 0;
      }
      while (top >= 0) {
         int cell = stack[top--];
         mazeMat[cell / width][cell % width] = 2;
      }
   }
}
