import java.util.Scanner;

public class Factors {
  public static void main(String[] args) {
    Scanner kb = new Scanner(System.in);
    System.out.print("Number 1: ");
    long p = kb.nextLong();
    System.out.print("Number 2: ");
    long q = kb.nextLong();
    long f = Math.min(p, q);
    while (p % f != 0 || q % f != 0) f--;
    System.out.println("HCF = " + f + ", LCM = " + p * q / f);
  }
}
