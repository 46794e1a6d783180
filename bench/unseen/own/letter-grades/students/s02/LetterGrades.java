import java.util.Scanner;

public class LetterGrades {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Number of students: ");
        int n = in.nextInt();
        int[] t = new int[5];
        System.out.println("Enter the scores:");
        while (n-- > 0) {
            switch (in.nextInt() / 10) {
                case 9 -> t[0]++;
                case 8 -> t[1]++;
                case 7 -> t[2]++;
                case 6 -> t[3]++;
                default -> t[4]++;
            }
        }
        System.out.println("A: " + t[0] + "\nB: " + t[1] + "\nC: " + t[2] + "\nD: " + t[3] + "\nF: " + t[4]);
    }
}
