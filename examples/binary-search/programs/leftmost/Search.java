public class Search {
    public static int search(int[] a, int key) {
        int from = 0, to = a.length;
        while (from < to) {
            int half = (from + to) / 2;
            if (a[half] < key) from = half + 1;
            else to = half;
        }
        return from < a.length && a[from] == key ? from : -1;
    }
}
