/*
 * Author: Sample Student
 * Description: Encontra os dois vizinhos com a menor diferença.
 * Date: 11/12/2025
 * Java version: 17
 */
import java.util.Random;

public class ClosestPair_IR {
    // distância entre dois números
    static int distancia(int x, int y) {
        return x > y ? x - y : y - x;
    }

    public static void main(String[] args) {
        Random sorteio = new Random();
        int[] v = new int[100];
        for (int i = 0; i < v.length; i++) v[i] = 1 + sorteio.nextInt(1000);
        int menor = Integer.MAX_VALUE, p = 1;
        for (int i = 1; i < v.length; i++) {
            if (distancia(v[i - 1], v[i]) <= menor) {
                menor = distancia(v[i - 1], v[i]);
                p = i;
            }
        }
        System.out.println("A menor diferença é " + menor + ", entre " + v[p - 1] + " e " + v[p] + ".");
    }
}
