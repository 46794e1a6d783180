/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class PrintArray_YI {
    public static void main(String[] args) {
        // Fill the array and print it.
    }
}
