import java.util.Scanner;

public class TriangleKind {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Three sides: ");
        int a = in.nextInt(), b = in.nextInt(), c = in.nextInt();
        if (a >= b + c || b >= a + c || c >= a + b) System.out.println("invalid");
        else if (a == b && b == c) System.out.println("equilateral");
        else if (a == b || b == c || a == c) System.out.println("isosceles");
        else System.out.println("scalene");
    }
}
