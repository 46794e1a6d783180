import java.util.*;

// Sample Student
public class Snake {
   public int[][] grid; // 0 empty, 1 snake, 2 food, 3 stone, 4 wall
   public int length;
   private int width, height;
   private LinkedList<int[]> cells = new LinkedList<>();
   private Random rand = new Random();

   public Snake(int width, int height) {
      this.width = width;
      this.height = height;
      grid = new int[height + 2][width + 2];
      for (int r = 0; r < height + 2; r++)
         for (int c = 0; c < width + 2; c++)
            if (r == 0 || c == 0 || r == height + 1 || c == width + 1) grid[r][c] = 4;
   }

   public void StartSnake(int i, int j) {
      cells.add(new int[] {i, j});
      grid[i + 1][j + 1] = 1;
      length = 1;
   }

   public void ShowSnake() {
      for (int[] row : grid) {
         for (int v : row) System.out.print(v + " ");
         System.out.println();
      }
   }

   public void GenerateFood(int x, int y) {
      if (FoodOnSnake(x, y)) GenerateFoodRandom();
      else grid[x + 1][y + 1] = 2;
   }

   public void GenerateFoodRandom() { place(2); }

   public void GenerateStone(int x, int y) {
      if (grid[x + 1][y + 1] == 0) grid[x + 1][y + 1] = 3;
   }

   public void GenerateStoneRandom() { place(3); }

   private void place(int thing) {
      int x, y;
      do {
         x = rand.nextInt(height);
         y = rand.nextInt(width);
      } while (grid[x + 1][y + 1] != 0);
      grid[x + 1][y + 1] = thing;
   }

   public boolean FoodOnSnake(int x, int y) {
      return grid[x + 1][y + 1] == 1;
   }

   public void Move(int direction) {
      int x = cells.getFirst()[0], y = cells.getFirst()[1];
      switch (direction) {
         case 0: y++; break;
         case 1: x++; break;
         case 2: y--; break;
         case 3: x--; break;
         default: return;
      }
      if (grid[x + 1][y + 1] == 4 || grid[x + 1][y + 1] == 1 || grid[x + 1][y + 1] == 3) {
         throw new IllegalStateException("The snake is dead");
      }
      boolean ate = grid[x + 1][y + 1] == 2;
      cells.addFirst(new int[] {x, y});
      grid[x + 1][y + 1] = 1;
      if (ate) {
         length++;
         GenerateFoodRandom();
      } else {
         int[] tail = cells.removeLast();
         grid[tail[0] + 1][tail[1] + 1] = 0;
      }
   }

   public static void main(String[] args) {
      Snake game = new Snake(20, 10);
      game.StartSnake(3, 3);
      game.GenerateFoodRandom();
      Scanner sc = new Scanner(System.in);
      for (int step = 1; ; step++) {
         game.ShowSnake();
         System.out.print("0 right, 1 down, 2 left, 3 up: ");
         game.Move(sc.nextInt());
         if (step % (4 * game.length) == 0) game.GenerateStoneRandom();
      }
   }
}
