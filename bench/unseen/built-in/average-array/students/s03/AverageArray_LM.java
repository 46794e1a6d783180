/* Sample Student, period 4
   Berechnet den Mittelwert von 100 Zufallszahlen.
   11/24/25, Java SE 17 */
import java.util.Locale;
import java.util.Random;

public class AverageArray_LM {
    // Summe geteilt durch Anzahl
    static double mittelwert(int[] feld) {
        double summe = 0;
        for (int z : feld) summe += z;
        return summe / feld.length;
    }

    public static void main(String[] args) {
        Random zufall = new Random();
        int[] feld = new int[100];
        System.out.println("Die Zahlen:");
        for (int i = 0; i < feld.length; i++) {
            feld[i] = zufall.nextInt(1, 1001);
            System.out.print(feld[i] + "\t");
            if ((i + 1) % 10 == 0) System.out.println();
        }
        System.out.printf(Locale.GERMANY, "Der Durchschnitt beträgt %.2f%n", mittelwert(feld));
    }
}
