/* Sample Student, period 4
   Démineur : affiche la grille puis la solution.
   11/20/25, Java SE 17 */
import java.util.Random;

public class Minesweeper_CL {
    // affiche une grille sous son titre
    static void afficher(String titre, char[][] g) {
        System.out.println(titre);
        for (char[] ligne : g) System.out.println(new String(ligne));
        System.out.println();
    }

    // vaut 1 si la case existe et contient une mine
    static int mine(char[][] g, int l, int c) {
        if (l < 0 || c < 0 || l >= g.length || c >= g[l].length) return 0;
        return g[l][c] == '*' ? 1 : 0;
    }

    public static void main(String[] args) {
        if (args.length != 3) {
            System.out.println("Usage : java Minesweeper_CL m n p");
            return;
        }
        int m = Integer.parseInt(args[0]), n = Integer.parseInt(args[1]);
        double p = Double.parseDouble(args[2]);
        Random hasard = new Random();
        char[][] g = new char[m][n];
        for (int l = 0; l < m; l++)
            for (int c = 0; c < n; c++)
                g[l][c] = hasard.nextDouble() < p ? '*' : '.';
        afficher("Grille " + m + " x " + n + " :", g);

        for (int l = 0; l < m; l++)
            for (int c = 0; c < n; c++)
                if (g[l][c] == '.')
                    g[l][c] = (char) ('0' + mine(g, l - 1, c - 1) + mine(g, l - 1, c) + mine(g, l - 1, c + 1)
                            + mine(g, l, c - 1) + mine(g, l, c + 1)
                            + mine(g, l + 1, c - 1) + mine(g, l + 1, c) + mine(g, l + 1, c + 1));
        afficher("Solution :", g);
    }
}

/*
Output:

$ java Minesweeper_CL 3 3 0.3
Grille 3 x 3 :
...
..*
*..

Solution :
011
12*
*21


$ java Minesweeper_CL 4 6 0.2
Grille 4 x 6 :
.*....
......
..**.*
.**...

Solution :
1*1000
123221
13**2*
1**321


$ java Minesweeper_CL 5 5 0.5
Grille 5 x 5 :
..**.
*****
.*...
****.
****.

Solution :
24**3
*****
5*753
****2
****2

*/
