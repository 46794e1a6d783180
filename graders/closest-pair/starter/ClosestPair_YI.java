/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class ClosestPair_YI {
    public static void main(String[] args) {
        // Fill the array, find its closest neighbours and print them.
    }
}
