// Sample Student 4
// Conecta Cuatro para dos jugadores
// November 4, 2024
// Java 17
import java.io.*;

public class EM_Connect4 {
   public static void main(String[] args) throws IOException {
      BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
      System.out.println("Bienvenidos a Conecta Cuatro");
      while (true) {
         String[][] t = new String[6][7];
         for (int i = 0; i < 42; i++) t[i / 7][i % 7] = "_";
         boolean rojo = true, fin = false;
         int libres = 42;
         mostrar(t);
         while (!fin) {
            System.out.print("Jugador " + (rojo ? "rojo" : "amarillo") + ", elige columna (0-6): ");
            int c = Integer.parseInt(br.readLine().trim());
            int fila = -1;
            if (c >= 0 && c <= 6)
               for (int f = 0; f < 6; f++)
                  if (t[f][c].equals("_")) fila = f;
            if (fila == -1) {
               System.out.println("Columna llena o fuera del tablero.");
            } else {
               t[fila][c] = rojo ? "R" : "A";
               libres--;
               mostrar(t);
               if (gana(t, t[fila][c])) {
                  System.out.println("Gana el jugador " + (rojo ? "rojo" : "amarillo") + "!");
                  fin = true;
               } else if (libres == 0) {
                  System.out.println("Empate.");
                  fin = true;
               }
               rojo = !rojo;
            }
         }
         System.out.print("Jugar otra vez? (yes/no): ");
         if (!br.readLine().trim().toLowerCase().startsWith("y")) break;
      }
      System.out.println("Hasta luego");
   }

   // busca cuatro fichas seguidas
   static boolean gana(String[][] t, String ficha) {
      int[][] dirs = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};
      for (int f = 0; f < 6; f++)
         for (int c = 0; c < 7; c++)
            for (int[] d : dirs) {
               String s = "";
               for (int i = f, j = c; i >= 0 && i < 6 && j < 7; i += d[0], j += d[1]) s += t[i][j];
               if (s.contains(ficha.repeat(4))) return true;
            }
      return false;
   }

   // dibuja el tablero
   static void mostrar(String[][] t) {
      for (String[] fila : t) System.out.println("[" + String.join("][", fila) + "]");
      System.out.println();
   }
}
