// Sample Student
// November 12, 2025
// Ejercicios basicos con arreglos.
// Java 17
import java.util.Random;
import java.util.Scanner;

public class ArrayBasics_PR {
    static Random azar = new Random();

    // intenta leer una posicion
    static void probar(int[] a, int pos) {
        try {
            System.out.println(a[pos]);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println("Al pedir a[" + pos + "] Java dice: " + e);
        }
    }

    // reparte cinco cartas distintas
    static void repartir() {
        String[] suit = {"Corazones", "Diamantes", "Tréboles", "Picas"};
        String[] face_value = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jota", "Reina", "Rey", "As"};
        boolean[][] usada = new boolean[4][13];
        int dadas = 0;
        while (dadas < 5) {
            int p = azar.nextInt(4), v = azar.nextInt(13);
            if (usada[p][v]) continue;
            usada[p][v] = true;
            dadas++;
            System.out.println("- " + face_value[v] + " de " + suit[p]);
        }
    }

    // producto escalar de dos arreglos al azar
    static void producto(int n) {
        int[] x = new int[n], y = new int[n];
        for (int i = 0; i < n; i++) x[i] = azar.nextInt(19) - 9;
        for (int i = 0; i < n; i++) y[i] = azar.nextInt(19) - 9;
        int total = 0;
        System.out.print("x:");
        for (int e : x) System.out.print(" " + e);
        System.out.print("\ny:");
        for (int e : y) System.out.print(" " + e);
        for (int i = 0; i < n; i++) total += x[i] * y[i];
        System.out.println("\nProducto escalar: " + total);
    }

    public static void main(String[] args) {
        int[] a = new int[10];
        for (int i = 0; i < a.length; i++) a[i] = 1 + azar.nextInt(30);
        System.out.println("Primer elemento: " + a[0]);
        System.out.println("Último elemento: " + a[a.length - 1]);
        probar(a, -1);
        probar(a, 10);
        System.out.println("Tus cartas:");
        repartir();
        System.out.print("Escribe el valor de N: ");
        producto(new Scanner(System.in).nextInt());
    }
}
