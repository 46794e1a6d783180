// Sample Student
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int userNumber;
        int testNumber = 2;
        int primeCounter = 0;
        int primeTotal = 0;
        System.out.println("This program lists prime numbers.");
        System.out.print("What is the largest number to test? ");
        userNumber = keyboard.nextInt();
        while (testNumber <= userNumber) {
            boolean flag = false;
            for (int divisor = 2; divisor < testNumber; divisor++) {
                if (testNumber % divisor == 0) {
                    flag = true;
                    break;
                }
            }
            if (flag == false) {
                System.out.println(testNumber);
                primeTotal += testNumber;
                primeCounter++;
            }
            testNumber++;
        }
        System.out.println("Amount of primes: " + primeCounter);
        System.out.println("Sum of primes: " + primeTotal);
        System.out.println("Goodbye!");
    }
}
