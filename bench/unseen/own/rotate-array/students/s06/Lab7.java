import java.util.Scanner;

public class Lab7 {
  static void once(int[] a) {
    int temp = a[a.length - 1];
    for (int i = 1; i < a.length; i++) a[i] = a[i - 1];
    a[0] = temp;
  }

  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    System.out.print("n: ");
    int[] a = new int[scan.nextInt()];
    System.out.print("values: ");
    for (int i = 0; i < a.length; i++) a[i] = scan.nextInt();
    System.out.print("k: ");
    int k = scan.nextInt();
    for (int i = 0; i < k; i++) once(a);
    System.out.println("New order: " + java.util.Arrays.toString(a));
  }
}
