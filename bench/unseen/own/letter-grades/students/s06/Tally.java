import java.util.Scanner;

public class Tally {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        String[] names = {"F", "D", "C", "B", "A"};
        int[] got = new int[5];
        System.out.print("Students: ");
        int n = kb.nextInt();
        System.out.print("Scores: ");
        for (int i = 0; i < n; i++) {
            int score = kb.nextInt();
            int level = 0;
            for (int cut = 60; cut <= 90; cut += 10) if (score >= cut) level++;
            got[level]++;
        }
        for (int i = 4; i >= 0; i--)
            if (got[i] > 0) System.out.println("Grade " + names[i] + ": " + got[i]);
    }
}
