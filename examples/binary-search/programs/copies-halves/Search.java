import java.util.Arrays;

public class Search {
    public static int search(int[] a, int key) {
        if (a.length == 0) return -1;
        int half = a.length / 2;
        if (a[half] == key) return half;
        if (key < a[half]) return search(Arrays.copyOfRange(a, 0, half), key);
        int found = search(Arrays.copyOfRange(a, half + 1, a.length), key);
        return found < 0 ? -1 : half + 1 + found;
    }
}
