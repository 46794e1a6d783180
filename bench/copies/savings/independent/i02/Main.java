import java.util.*;

public class Main {
    static double valueAfter(double start, double pct, int n) {
        return start * Math.pow(1 + pct / 100.0, n);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Goal amount? ");
        double goal = in.nextDouble();
        System.out.print("Initial deposit? ");
        double start = in.nextDouble();
        System.out.print("APY? ");
        double pct = in.nextDouble();
        // solve with logs
        int n = (int) Math.max(0, Math.ceil(Math.log(goal / start) / Math.log(1 + pct / 100.0)));
        for (int i = 1; i <= n; i++) {
            System.out.printf("%3d %12.2f%n", i, valueAfter(start, pct, i));
        }
        System.out.printf("%d years, %.2f interest%n", n, valueAfter(start, pct, n) - start);
    }
}
