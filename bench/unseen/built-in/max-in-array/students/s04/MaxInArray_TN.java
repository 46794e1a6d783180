/* Sample Student, period 4
   Largest value in an array.
   11/19/25, Java SE 17 */
public class MaxInArray_TN {
    // returns the max of the array
    public static int findMax(int[] n) {
        int max = n[0];
        for (int i = 1; i < n.length; i++)
            if (n[i] > n[i - 1])
                max = n[i];
        return max;
    }

    public static void main(String[] args) {
        int[] n = new int[100];
        for (int i = 0; i < n.length; i++) {
            n[i] = (int) (Math.random() * 1000 + 1);
            System.out.print(n[i] + " ");
        }
        System.out.println();
        System.out.println("Max: " + findMax(n));
    }
}
