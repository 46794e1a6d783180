public class Search {
    public static int search(int[] a, int key) {
        return between(a, key, 0, a.length);
    }

    private static int between(int[] a, int key, int from, int to) {
        if (from == to) return -from - 1;
        int half = (from + to) / 2;
        if (a[half] == key) return half;
        return a[half] < key ? between(a, key, half + 1, to) : between(a, key, from, half);
    }
}
