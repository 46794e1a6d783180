public class Search {
    public static int search(int[] a, int key) {
        int low = 0, high = a.length - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (a[middle] == key) return middle;
            if (a[middle] < key) low = middle + 1;
            else high = middle - 1;
        }
        return -1;
    }
}
