import java.awt.Point;
import java.util.ArrayList;

/** Snake homework. Sample Student. */
public class Snake {
  static final int EMPTY = 1, BODY = 5, HEAD = 6, FOOD = 8, STONE = 9;
  public int[][] grid;
  public int length;
  ArrayList<Point> parts = new ArrayList<>();
  boolean dead;
  int steps;

  public Snake(int width, int height) {
    grid = new int[height][width];
    for (int[] line : grid) java.util.Arrays.fill(line, EMPTY);
  }

  public void StartSnake(int i, int j) {
    parts.add(new Point(i, j));
    grid[j][i] = HEAD;
    length = 1;
  }

  public void ShowSnake() {
    System.out.println("Score: " + (length - 1));
    for (int[] line : grid) {
      String text = "|";
      for (int c : line) text += c == HEAD ? '@' : c == BODY ? '*' : c == FOOD ? 'F' : c == STONE ? 'X' : ' ';
      System.out.println(text + "|");
    }
  }

  Point freeSpot() {
    ArrayList<Point> free = new ArrayList<>();
    for (int y = 0; y < grid.length; y++)
      for (int x = 0; x < grid[y].length; x++)
        if (grid[y][x] == EMPTY) free.add(new Point(x, y));
    return free.isEmpty() ? null : free.get((int) (Math.random() * free.size()));
  }

  public void GenerateFood(int x, int y) {
    if (!FoodOnSnake(x, y)) grid[y][x] = FOOD;
    else GenerateFoodRandom();
  }

  public void GenerateFoodRandom() {
    Point p = freeSpot();
    if (p != null) GenerateFood(p.x, p.y);
  }

  public void GenerateStone(int x, int y) {
    if (!FoodOnSnake(x, y)) grid[y][x] = STONE;
  }

  public void GenerateStoneRandom() {
    Point p = freeSpot();
    if (p != null) GenerateStone(p.x, p.y);
  }

  public boolean FoodOnSnake(int x, int y) {
    return parts.contains(new Point(x, y));
  }

  // 1 right, 2 down, 3 left, 4 up
  public void Move(int direction) {
    if (dead || direction < 1 || direction > 4) return;
    Point old = parts.get(parts.size() - 1);
    Point p = new Point(old);
    if (direction == 1) p.x++;
    else if (direction == 2) p.y++;
    else if (direction == 3) p.x--;
    else p.y--;
    boolean outside = p.x < 0 || p.y < 0 || p.y >= grid.length || p.x >= grid[0].length;
    if (outside || parts.contains(p) || grid[p.y][p.x] == STONE) {
      dead = true;
      System.out.println("Your snake died.");
      return;
    }
    int there = grid[p.y][p.x];
    grid[old.y][old.x] = BODY;
    grid[p.y][p.x] = HEAD;
    parts.add(p);
    if (there == FOOD) {
      GenerateFoodRandom();
    } else {
      Point end = parts.remove(0);
      grid[end.y][end.x] = EMPTY;
    }
    length = parts.size();
    if (++steps >= 4 * length) {
      steps = 0;
      GenerateStoneRandom();
    }
  }
}
