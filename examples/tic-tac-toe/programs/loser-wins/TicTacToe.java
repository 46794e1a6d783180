import java.util.Scanner;

public class TicTacToe {
    static char[][] b = {{' ', ' ', ' '}, {' ', ' ', ' '}, {' ', ' ', ' '}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to Tic-Tac-Toe! Three in a row wins.");
        char p = 'X';
        int moves = 0;
        while (true) {
            System.out.println("Player " + p + "'s turn.");
            System.out.print("Row (1-3): ");
            int r = in.nextInt() - 1;
            System.out.print("Column (1-3): ");
            int c = in.nextInt() - 1;
            if (b[r][c] != ' ') {
                System.out.println("That spot is taken.");
                continue;
            }
            b[r][c] = p;
            moves++;
            show();
            if (won(p)) {
                System.out.println("Player " + (p == 'X' ? 'O' : 'X') + " wins!");
                break;
            }
            if (moves == 9) {
                System.out.println("Cat's game.");
                break;
            }
            p = p == 'X' ? 'O' : 'X';
        }
    }

    static void show() {
        for (int r = 0; r < 3; r++) {
            System.out.println(" " + b[r][0] + " | " + b[r][1] + " | " + b[r][2]);
            if (r < 2) System.out.println("---+---+---");
        }
    }

    static boolean won(char p) {
        for (int i = 0; i < 3; i++) {
            if (b[i][0] == p && b[i][1] == p && b[i][2] == p) return true;
            if (b[0][i] == p && b[1][i] == p && b[2][i] == p) return true;
        }
        if (b[0][0] == p && b[1][1] == p && b[2][2] == p) return true;
        return b[0][2] == p && b[1][1] == p && b[2][0] == p;
    }
}
