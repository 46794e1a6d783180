import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Triangle checker: equilateral, isosceles or scalene?");
        System.out.print("a b c > ");
        int a = in.nextInt(), b = in.nextInt(), c = in.nextInt();
        int same = 0;
        if (a == b) same++;
        if (b == c) same++;
        if (a == c) same++;
        String kind = same == 3 ? "EQUILATERAL" : same == 1 ? "ISOSCELES" : "SCALENE";
        int longest = Math.max(a, Math.max(b, c));
        if (longest >= a + b + c - longest) kind = "INVALID";
        System.out.println("Sides " + a + ", " + b + ", " + c + " -> " + kind);
    }
}
