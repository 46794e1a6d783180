/** Finds a key in a sorted array. */
public class Search {
    public static int search(int[] a, int key) {
        int low = 0;
        int high = a.length - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            if (a[middle] == key) {
                return middle;
            } else if (a[middle] < key) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }

    /** What is wrong with a result, or null. */
    static String fault(int[] a, int key, int result) {
        if (result >= 0) {
            return result < a.length && a[result] == key ? null : "the key is not at that index";
        }
        for (int value : a) {
            if (value == key) {
                return "the key is in the array";
            }
        }
        return null;
    }
}
