/** Finds a key in a sorted array. */
public class Search {
    public static int search(int[] a, int key) {
        return 0;
    }
}
