import java.util.Scanner;

public class TriangleKind {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Enter the 3 sides");
        int x = input.nextInt();
        int y = input.nextInt();
        int z = input.nextInt();
        if (x + y > z && x + z > y && y + z > x) {
            if (x == y && y == z) {
                System.out.println("Equilateral");
            } else if (x != y && y != z) {
                System.out.println("Scalene");
            } else {
                System.out.println("Isosceles");
            }
        } else {
            System.out.println("Invalid");
        }
    }
}
