/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class Duplicate_YI {
    public static void main(String[] args) {
        // Fill the array, print it, list its duplicates and print their total.
    }
}
