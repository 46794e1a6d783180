/**
 * Crea un arreglo de 100 enteros aleatorios y lo imprime.
 *
 * @author Sample Student
 * @version Java 17, 2025-11-12
 */
import java.util.concurrent.ThreadLocalRandom;

public class PrintArray_MG {
    // Devuelve un arreglo con valores al azar
    static int[] crear(int n) {
        int[] datos = new int[n];
        for (int i = 0; i < n; i++) datos[i] = ThreadLocalRandom.current().nextInt(1, 1001);
        return datos;
    }

    // Imprime veinte valores por fila
    static void mostrar(int[] datos) {
        for (int f = 0; f < datos.length / 20; f++) {
            System.out.printf("Fila %d:   ", f + 1);
            for (int c = 0; c < 20; c++) System.out.printf("%-4d   ", datos[f * 20 + c]);
            System.out.printf("%n");
        }
    }

    public static void main(String[] args) {
        System.out.println("Contenido del arreglo");
        mostrar(crear(100));
        System.out.println("Fin del programa.");
    }
}
