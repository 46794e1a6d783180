import java.util.Scanner;

public class TicTacToe {
    static char[][] b;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] nombres = new String[2];
        for (int i = 0; i < 2; i++) {
            System.out.print("¿Quién juega con " + "XO".charAt(i) + "? ");
            nombres[i] = in.next();
        }
        do {
            b = new char[][] {"   ".toCharArray(), "   ".toCharArray(), "   ".toCharArray()};
            int n = 0;
            while (n < 9 && !won('X') && !won('O')) {
                dibujar();
                System.out.print(nombres[n % 2] + ", fila y columna: ");
                int f = in.nextInt() - 1, c = in.nextInt() - 1;
                if (b[f][c] == ' ') b[f][c] = "XO".charAt(n++ % 2);
                else System.out.println("Casilla ocupada.");
            }
            dibujar();
            System.out.println(won('X') ? "Tres en raya para X" : won('O') ? "Tres en raya para O" : "Tablas");
            System.out.print("¿Revancha? (s/n) ");
        } while (in.next().equals("s"));
    }

    static void dibujar() {
        System.out.println("    1   2   3");
        for (int f = 0; f < 3; f++) {
            System.out.println((f + 1) + "   " + b[f][0] + " | " + b[f][1] + " | " + b[f][2]);
            if (f < 2) System.out.println("   -----------");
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
