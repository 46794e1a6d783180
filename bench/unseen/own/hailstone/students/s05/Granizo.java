import java.util.Scanner;

public class Granizo {
   public static void main(String[] args) {
      Scanner ler = new Scanner(System.in);
      System.out.print("Digite um numero: ");
      int v = ler.nextInt();
      int maior = v, passos;
      for (passos = 0; v != 1; passos++) {
         v = v % 2 == 0 ? v / 2 : v * 3 + 1;
         if (maior < v) maior = v;
      }
      System.out.println("Passos: " + passos);
      System.out.println("Maior valor: " + maior);
   }
}
