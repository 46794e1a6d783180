/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class AverageArray_YI {
    public static void main(String[] args) {
        // Fill the array, work out its average and print it.
    }
}
