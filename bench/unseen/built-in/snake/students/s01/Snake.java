import java.util.*;

// Sample Student
public class Snake {
    public int[][] grid; // 0 empty, 1 snake, 2 food, 3 stone
    public int length;
    private int width, height;
    private LinkedList<int[]> body = new LinkedList<>();
    private Random rand = new Random();

    public Snake(int width, int height) {
        this.width = width;
        this.height = height;
        grid = new int[height][width];
    }

    public void StartSnake(int i, int j) {
        body.add(new int[] {i, j});
        grid[i][j] = 1;
        length = 1;
    }

    public void ShowSnake() {
        for (int[] row : grid) {
            for (int v : row) System.out.print(".o$#".charAt(v) + " ");
            System.out.println();
        }
    }

    public void GenerateFood(int x, int y) {
        if (FoodOnSnake(x, y)) GenerateFoodRandom();
        else grid[x][y] = 2;
    }

    public void GenerateFoodRandom() { place(2); }

    public void GenerateStone(int x, int y) {
        if (grid[x][y] == 0) grid[x][y] = 3;
    }

    public void GenerateStoneRandom() { place(3); }

    private void place(int thing) {
        int x, y;
        do {
            x = rand.nextInt(height);
            y = rand.nextInt(width);
        } while (grid[x][y] != 0);
        grid[x][y] = thing;
    }

    public boolean FoodOnSnake(int x, int y) {
        return grid[x][y] == 1;
    }

    public void Move(int direction) {
        int x = body.getFirst()[0], y = body.getFirst()[1];
        switch (direction) {
            case 0: y++; break;
            case 1: x++; break;
            case 2: y--; break;
            case 3: x--; break;
            default: return;
        }
        if (x < 0 || y < 0 || x >= height || y >= width || grid[x][y] == 1 || grid[x][y] == 3) {
            System.out.println("Game over! Length: " + length);
            System.exit(0);
        }
        boolean ate = grid[x][y] == 2;
        body.addFirst(new int[] {x, y});
        grid[x][y] = 1;
        if (ate) {
            length++;
            GenerateFoodRandom();
        } else {
            int[] tail = body.removeLast();
            grid[tail[0]][tail[1]] = 0;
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
