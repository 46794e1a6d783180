/** A game of snake. */
public class Snake {
    public int[][] grid;
    public int length;

    public Snake(int width, int height) {
    }

    /** Puts a snake of length 1 on this cell. */
    public void StartSnake(int i, int j) {
    }

    /** Prints the grid. */
    public void ShowSnake() {
    }

    /** Puts food on this cell. */
    public void GenerateFood(int x, int y) {
    }

    /** Puts food on a random free cell. */
    public void GenerateFoodRandom() {
    }

    /** Puts a stone on this cell. */
    public void GenerateStone(int x, int y) {
    }

    /** Puts a stone on a random free cell. */
    public void GenerateStoneRandom() {
    }

    /** Says whether the snake is on this cell. */
    public boolean FoodOnSnake(int x, int y) {
        return false;
    }

    /** Takes one step: 0 is right, 1 down, 2 left and 3 up. */
    public void Move(int direction) {
    }
}
