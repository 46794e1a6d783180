/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class OneOfEach1_YI {
    public static void main(String[] args) {
        // Read M, draw until every kind has come up, and print the count.
    }
}
