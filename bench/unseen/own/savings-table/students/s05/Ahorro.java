import java.util.Scanner;

public class Ahorro {
  public static void main(String[] args) {
    Scanner t = new Scanner(System.in);
    System.out.print("Deposito inicial: ");
    double inicial = t.nextDouble();
    System.out.print("Tasa anual: ");
    double tasa = t.nextDouble();
    System.out.print("Plazo: ");
    int plazo = t.nextInt();
    double[] saldo = new double[plazo + 1], interes = new double[plazo + 1];
    saldo[0] = inicial;
    for (int i = 1; i <= plazo; i++) {
      interes[i] = saldo[i - 1] * tasa / 100;
      saldo[i] = saldo[i - 1] + interes[i];
    }
    System.out.println("\nPeriodo  Intereses  Saldo\n--------------------------");
    for (int i = 1; i <= plazo; i++) System.out.printf("%02d  %12.2f  %.2f%n", i, interes[i], saldo[i]);
  }
}
