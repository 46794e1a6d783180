/*
 * Author: Sample Student
 * Description: Draws cards until every suit has shown up.
 * Date: 11/22/2025
 * Java version: 17
 */
import java.util.Scanner;

public class OneOfEach1_SS {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Number of suits: ");
        int m = in.nextInt();
        boolean[] seen = new boolean[m];
        int distinct = 0, cards = 0;
        while (distinct < m) {
            int c = (int) (Math.random() * m);
            cards++;
            if (!seen[c]) {
                seen[c] = true;
                distinct++;
            }
        }
        System.out.println("To see all " + m + " suits you needed " + cards + " cards.");
    }
}
