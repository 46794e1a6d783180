import java.util.*;

public class EvenCount {
    public static void main(String[] args) {
        int[] a = new int[40];
        for (int i = 0; i < a.length; i++) a[i] = (int) (Math.random() * 90) + 10;
        int n = 0;
        for (int i = 1; i < a.length; i++) if (a[i] % 2 == 0) n++;
        System.out.println("There are " + n + " even numbers.");
    }
}
