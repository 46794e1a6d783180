import java.util.Scanner;

public class Main
{
    static int grow(double now, double factor, double target, int year, double first)
    {
        if (now >= target)
        {
            System.out.printf("interest in all: %.2f%n", now - first);
            return year;
        }
        System.out.printf("[%d] %.2f%n", year + 1, now * factor);
        return grow(now * factor, factor, target, year + 1, first);
    }

    public static void main(String[] args)
    {
        Scanner s = new Scanner(System.in);
        System.out.print("start rate target: ");
        double first = s.nextDouble();
        double factor = (100 + s.nextDouble()) / 100;
        int answer = grow(first, factor, s.nextDouble(), 0, first);
        System.out.println("years: " + answer);
    }
}
