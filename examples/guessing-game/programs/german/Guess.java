import java.util.Scanner;

public class Guess {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        do {
            int zahl = (int) (Math.random() * 100) + 1;
            int versuche = 1;
            int tipp = frage("Dein erster Tipp: ");
            while (tipp != zahl) {
                tipp = frage(tipp > zahl ? "Zu hoch. Weiter: " : "Zu niedrig. Weiter: ");
                versuche++;
            }
            System.out.println("Richtig! Versuche: " + versuche);
        } while (frage("Noch eine Runde? 1 = ja, 0 = nein: ") == 1);
    }

    static int frage(String text) {
        System.out.print(text);
        return in.nextInt();
    }
}
