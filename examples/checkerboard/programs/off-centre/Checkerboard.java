public class Checkerboard {
    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        StdDraw.setScale(0, n);
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                StdDraw.setPenColor((row + column) % 2 == 0 ? StdDraw.RED : StdDraw.BLACK);
                StdDraw.filledSquare(column, row, 0.5);
            }
        }
    }
}
