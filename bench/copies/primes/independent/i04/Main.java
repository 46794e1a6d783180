// Lab: primes

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Enter a positive integer: ");
        int n = input.nextInt();
        int count = 0, sum = 0;
        System.out.println("Prime numbers up to " + n + ":");
        for (int i = 2; i <= n; i++) {
            if (isPrime(i)) {
                count++;
                sum += i;
                System.out.printf("%5d", i);
                if (count % 10 == 0) System.out.println();
            }
        }
        System.out.println("\nCount: " + count);
        System.out.println("Sum: " + sum);
    }

    private static boolean isPrime(int n) {
        for (int i = 2; i <= n / 2; i++) {
            if (n % i == 0) return false;
        }
        return true;
    }
}
