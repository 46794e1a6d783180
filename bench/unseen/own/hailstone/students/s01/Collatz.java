import java.util.Scanner;

public class Collatz {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Pick a number: ");
        long x = sc.nextLong();
        long peak = x;
        int count = 0;
        System.out.print(x);
        while (x > 1) {
            if (x % 2 == 1) x = x * 3 + 1;
            else x /= 2;
            System.out.print(" -> " + x);
            if (x > peak) peak = x;
            count++;
        }
        System.out.println();
        System.out.println("It took " + count + " steps to reach 1, and the peak was " + peak + ".");
    }
}
