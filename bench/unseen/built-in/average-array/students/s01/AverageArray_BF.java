/**
 * Average of 100 random integers.
 *
 * @author Sample Student
 * @version Java 17, 2025-11-22
 */
public class AverageArray_BF {
    public static void main(String[] args) {
        int[] scores = new int[100];
        for (int i = 0; i < scores.length; i++) {
            scores[i] = (int) (Math.random() * 1000) + 1;
        }
        int total = 0;
        for (int s : scores) {
            total += s;
        }
        System.out.println("Sum = " + total);
        System.out.printf("The average of the %d elements is %.2f%n", scores.length, (double) total / scores.length);
    }
}
