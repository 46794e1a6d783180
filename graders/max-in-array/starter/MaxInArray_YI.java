/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class MaxInArray_YI {
    public static void main(String[] args) {
        // Fill the array, find its largest value and print it.
    }
}
