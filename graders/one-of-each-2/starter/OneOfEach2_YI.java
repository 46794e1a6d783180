/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class OneOfEach2_YI {
    public static void main(String[] args) {
        // Read M and the number of trials, run the trials, and print the mean.
    }
}
