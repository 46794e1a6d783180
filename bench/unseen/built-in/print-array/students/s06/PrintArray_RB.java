/*
 * Author: Sample Student
 * Description: Array printing homework.
 * Date: 11/15/2025
 * Java version: 17
 */
public class PrintArray_RB {
    public static void main(String[] args) {
        int[] randoms = new int[100];
        for (int x = 0; x < randoms.length; x++) {
            randoms[x] = (int) (Math.random() * 1000 + 1);
        }
        System.out.println("The array is");
        for (int x = 1; x <= randoms.length; x++) {
            System.out.printf("%3d", randoms[x - 1]); // 3 spaces
            if (x % 10 == 0) System.out.println();
        }
    }
}
