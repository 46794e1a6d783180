import java.util.Scanner;

public class Checkerboard {
    public static void main(String[] args) {
        System.out.print("Casillas por lado: ");
        int n = new Scanner(System.in).nextInt();
        StdDraw.enableDoubleBuffering();
        double side = 1.0 / n;
        for (int at = 0; at < n * n; at++) {
            double left = at % n * side;
            double top = 1 - at / n * side;
            double[] x = {left, left + side, left + side, left};
            double[] y = {top, top, top - side, top - side};
            StdDraw.setPenColor((at % n + at / n) % 2 == 0 ? StdDraw.YELLOW : StdDraw.BLUE);
            StdDraw.filledPolygon(x, y);
            StdDraw.setPenColor(StdDraw.BLACK);
            StdDraw.polygon(x, y);
        }
        StdDraw.show();
    }
}
