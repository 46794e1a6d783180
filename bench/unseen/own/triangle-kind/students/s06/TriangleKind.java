import java.util.Scanner;

public class TriangleKind {
    public static void main(String[] args) {
        Scanner r = new Scanner(System.in);
        long a = r.nextLong(), b = r.nextLong(), c = r.nextLong();
        boolean ok = a < b + c && b < a + c && c < a + b;
        boolean all = a == b && a == c;
        boolean none = a != b && a != c && b != c;
        if (!ok) System.out.println("invalid (one side is too long)");
        if (ok && all) System.out.println("equilateral (all sides match)");
        if (ok && none) System.out.println("scalene (no sides match)");
        if (ok && !all && !none) System.out.println("isosceles (two sides match)");
    }
}
