import java.util.Scanner;

public class Hailstone {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("Start: ");
        int num = scan.nextInt();
        int high = num, i = 0;
        do {
            if (num % 2 == 0) num /= 2;
            else num = num * 3 + 1;
            high = Math.max(high, num);
            i++;
        } while (num != 1);
        System.out.println("Steps: " + i);
        System.out.println("Highest: " + high);
    }
}
