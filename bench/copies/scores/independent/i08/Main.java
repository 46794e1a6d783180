// Lab: scores

import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        System.out.println("Cuantas notas?");
        int cantidad = teclado.nextInt();
        float suma = 0;
        float mayor = 0;
        int aprobados = 0;
        for (int x = 1; x <= cantidad; x++) {
            System.out.println("Nota " + x);
            float nota = teclado.nextFloat();
            if (x == 1 || nota > mayor) {
                mayor = nota;
            }
            if (nota >= 60) {
                aprobados++;
                System.out.println("aprobado");
            } else {
                System.out.println("suspenso");
            }
            suma += nota;
        }
        System.out.println("Promedio " + suma / cantidad + "\nMayor " + mayor + "\nAprobados " + aprobados);
    }
}
