import java.util.Scanner;

public class TicTacToe {
    static char[][] b = new char[3][3];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("井字棋");
        show();
        for (int n = 0; n < 9; n++) {
            char p = n % 2 == 0 ? 'X' : 'O';
            System.out.print("请玩家" + p + "输入行和列，用逗号隔开：");
            String[] parts = in.nextLine().split(",");
            while (b[Integer.parseInt(parts[0]) - 1][Integer.parseInt(parts[1]) - 1] != 0) {
                System.out.print("这里已经有棋子了，请重新输入：");
                parts = in.nextLine().split(",");
            }
            b[Integer.parseInt(parts[0]) - 1][Integer.parseInt(parts[1]) - 1] = p;
            show();
            if (won(p)) {
                System.out.println("恭喜" + p + "获胜！");
                return;
            }
        }
        System.out.println("平局");
    }

    static void show() {
        System.out.println("  1 2 3");
        for (int r = 0; r < 3; r++) {
            System.out.print(r + 1);
            for (char x : b[r]) System.out.print(" " + (x == 0 ? '-' : x));
            System.out.println();
        }
    }

    static boolean won(char p) {
        for (int i = 0; i < 3; i++) {
            if (b[i][0] == p && b[i][1] == p && b[i][2] == p) return true;
            if (b[0][i] == p && b[1][i] == p && b[2][i] == p) return true;
        }
        if (b[0][0] == p && b[1][1] == p && b[2][2] == p) return true;
        return false;
    }
}
