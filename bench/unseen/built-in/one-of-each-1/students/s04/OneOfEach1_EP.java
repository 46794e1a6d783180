// Name: Sample Student
// Assignment: Simula coleccionar cartas hasta tener una de cada tipo.
// Date: 25 Nov 2025
// Language: Java (JDK 17)
import java.io.*;

public class OneOfEach1_EP {
    // devuelve cuantas cartas se sacaron
    static int coleccionar(int m) {
        int[] veces = new int[m];
        int faltan = m, sacadas = 0;
        while (faltan > 0) {
            sacadas++;
            if (veces[(int) (Math.random() * m)]++ == 0) faltan--;
        }
        return sacadas;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader teclado = new BufferedReader(new InputStreamReader(System.in));
        String otra;
        do {
            System.out.print("¿Cuántas cartas distintas hay? ");
            int m = Integer.parseInt(teclado.readLine().trim());
            System.out.println("Hicieron falta " + coleccionar(m) + " cartas para completar la colección.");
            System.out.print("¿Otra vez? (s/n) ");
            otra = teclado.readLine();
        } while (otra != null && otra.trim().equalsIgnoreCase("s"));
        System.out.println("Adiós");
    }
}
