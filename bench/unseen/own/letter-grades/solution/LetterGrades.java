import java.util.Scanner;

public class LetterGrades {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Students: ");
        int n = in.nextInt();
        int[] count = new int[5];
        System.out.print("Scores: ");
        for (int i = 0; i < n; i++) {
            int s = in.nextInt();
            count[s >= 90 ? 0 : s >= 80 ? 1 : s >= 70 ? 2 : s >= 60 ? 3 : 4]++;
        }
        for (int i = 0; i < 5; i++) System.out.println("ABCDF".charAt(i) + ": " + count[i]);
    }
}
