public class Search {
    public static int search(int[] a, int key) {
        for (int i = 0; i < a.length && a[i] <= key; i++) {
            if (a[i] == key) return i;
        }
        return -1;
    }
}
