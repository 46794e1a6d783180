import java.util.Scanner;

public class TicTacToe {
    static char[][] start() {
        return new char[][] {"...".toCharArray(), "...".toCharArray(), "...".toCharArray()};
    }

    /** The board after the move, or null if the square is taken. */
    static char[][] play(char[][] board, char player, int row, int column) {
        if (board[row - 1][column - 1] != '.') return null;
        board[row - 1][column - 1] = player;
        return board;
    }

    /** How the player's move has ended the game, or null if it goes on. */
    static String result(char[][] b, char player) {
        String three = "" + player + player + player;
        for (int i = 0; i < 3; i++) {
            if (three.equals("" + b[i][0] + b[i][1] + b[i][2])) return "three in a row";
            if (three.equals("" + b[0][i] + b[1][i] + b[2][i])) return "three in a column";
        }
        if (three.equals("" + b[0][0] + b[1][1] + b[2][2]) || three.equals("" + b[0][2] + b[1][1] + b[2][0])) {
            return "three on a diagonal";
        }
        for (char[] row : b) {
            if (new String(row).contains(".")) return null;
        }
        return "draw";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        char[][] board = start();
        char player = 'X';
        while (true) {
            System.out.print(player + ", your row and column: ");
            if (play(board, player, in.nextInt(), in.nextInt()) == null) continue;
            for (char[] row : board) System.out.println(new String(row));
            String result = result(board, player);
            if (result != null) {
                System.out.println(result.equals("draw") ? "A draw." : player + " wins.");
                return;
            }
            player = player == 'X' ? 'O' : 'X';
        }
    }
}
