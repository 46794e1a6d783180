import java.util.Scanner;

public class RotateArray {
   public static void main(String[] args) {
      Scanner in = new Scanner(System.in);
      System.out.println("Enter n, the numbers, and k");
      int n = in.nextInt();
      int[] arr = new int[n];
      for (int i = 0; i < n; i++) arr[i] = in.nextInt();
      int k = in.nextInt();
      System.out.println("Rotated array:");
      for (int i = 0; i < n; i++) System.out.print(arr[(i + k) % n] + " ");
      System.out.println();
   }
}
