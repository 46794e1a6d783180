import java.util.Scanner;

public class RotateArray {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many numbers? ");
        int n = in.nextInt();
        int[] a = new int[n];
        System.out.print("Numbers: ");
        for (int i = 0; i < n; i++) a[i] = in.nextInt();
        System.out.print("Places: ");
        int k = in.nextInt() % n;
        System.out.print("Rotated:");
        for (int i = 0; i < n; i++) System.out.print(" " + a[(i - k + n) % n]);
        System.out.println();
    }
}
