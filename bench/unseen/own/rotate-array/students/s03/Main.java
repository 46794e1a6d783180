import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt();
        int[] x = new int[n];
        for (int i = 0; i < n; i++) x[i] = s.nextInt();
        for (int k = s.nextInt(); k > 0; k--) {
            int last = x[n - 1];
            for (int j = n - 1; j > 0; j--) x[j] = x[j - 1];
            x[0] = last;
        }
        for (int v : x) System.out.println(v);
    }
}
