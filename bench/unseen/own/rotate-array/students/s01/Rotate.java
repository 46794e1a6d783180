import java.util.*;

public class Rotate {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Array size: ");
        int[] data = new int[sc.nextInt()];
        for (int i = 0; i < data.length; i++) {
            System.out.print("Element " + i + ": ");
            data[i] = sc.nextInt();
        }
        System.out.print("Rotate by: ");
        int k = sc.nextInt();
        int[] moved = new int[data.length];
        for (int i = 0; i < data.length; i++) moved[(i + k % data.length) % data.length] = data[i];
        System.out.println("Before: " + Arrays.toString(data));
        System.out.println("After:  " + Arrays.toString(moved));
    }
}
