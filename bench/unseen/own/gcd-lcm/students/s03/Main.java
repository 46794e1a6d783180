import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Please enter two positive integers.");
        int first = input.nextInt(), second = input.nextInt();
        int multiple = first;
        while (multiple % second != 0) multiple += first;
        int divisor = first * second / multiple;
        System.out.println("The least common multiple of " + first + " and " + second + " is " + multiple + ".");
        System.out.println("Their greatest common divisor is " + divisor + ".");
        if (divisor == 1) System.out.println("They are relatively prime!");
    }
}
