/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class ArrayBasics_YI {
    public static void main(String[] args) {
        // The ends and bounds of an array, five cards, and a dot product.
    }
}
