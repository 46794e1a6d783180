import java.util.Scanner;

public class Hailstone {
    public static void main(String[] args) {
        System.out.print("Start: ");
        int n = new Scanner(System.in).nextInt();
        int steps = 0, highest = n;
        while (n != 1) {
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
            steps++;
            highest = Math.max(highest, n);
        }
        System.out.println("Steps: " + steps);
        System.out.println("Highest: " + highest);
    }
}
