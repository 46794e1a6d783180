import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Minesweeper_SS {
    public static void main(String[] args) throws Throwable {
        int m = Integer.parseInt(args[0]), n = Integer.parseInt(args[1]);
        /* BEFORE */
        double p = Double.parseDouble(args[2]);
        boolean[][] bomb = new boolean[m + 2][n + 2];
        for (int r = 1; r <= m; r++) {
            for (int c = 1; c <= n; c++) {
                bomb[r][c] = Math.random() < p;
                System.out.print(bomb[r][c] ? "* " : ". ");
            }
            System.out.println();
        }
        System.out.println();
        for (int r = 1; r <= m; r++) {
            for (int c = 1; c <= n; c++) {
                int count = 0;
                for (int k = 0; k < 9; k++) if (bomb[r - 1 + k / 3][c - 1 + k % 3]) count++;
                System.out.print((bomb[r][c] ? "*" : "" + count) + (c < n ? " " : "\n"));
            }
        }
        /* AFTER */
    }

    static boolean yes() {
        return true;
    }

    static void require(boolean holds, String what) {
        if (!holds) throw new AssertionError(what);
    }
}
