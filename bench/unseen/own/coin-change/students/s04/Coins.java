import java.util.Scanner;

public class Coins {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Please type the change: ");
        int c = input.nextInt();
        System.out.println("Your change is:");
        System.out.println(c / 25 + " quarters");
        System.out.println(c % 25 / 10 + " dimes");
        System.out.println(c % 10 / 5 + " nickels");
        System.out.println(c % 5 + " pennies");
    }
}
