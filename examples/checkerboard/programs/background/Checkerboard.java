public class Checkerboard {
    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        StdDraw.setCanvasSize(40 * n, 40 * n);
        StdDraw.setScale(-0.5, n - 0.5);
        StdDraw.setPenColor(StdDraw.LIGHT_GRAY);
        for (int y = 0; y < n; y++) {
            for (int x = 1 - y % 2; x < n; x += 2) {
                StdDraw.filledRectangle(x, y, 0.5, 0.5);
                StdDraw.pause(20);
            }
        }
    }
}
