/** A maze of open cells and walls. */
public class Maze {
    private int[][] mazeMat;
    private int width;
    private int height;

    public Maze(int[][] cells, int width, int height) {
        mazeMat = cells;
        this.width = width;
        this.height = height;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int[] row : mazeMat) {
            for (int cell : row) {
                text.append(cell).append(' ');
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** Writes 2 into each cell of the path. x is the row, and y the column. */
    public void DFSearchPath(int startX, int startY, int endX, int endY) {
    }
}
