// Sample Student
// November 23, 2025
// Card collector simulation.
// Java 17
import java.util.*;

public class OneOfEach1_DL
{
    // true when no card is missing
    public static boolean complete(boolean[] have)
    {
        for (boolean h : have)
            if (!h) return false;
        return true;
    }

    public static void main(String[] args)
    {
        Scanner scan = new Scanner(System.in);
        Random gen = new Random();
        System.out.println("How many kinds of card are there?");
        boolean[] have = new boolean[scan.nextInt()];
        int turn = 1;
        while (!complete(have))
        {
            have[gen.nextInt(have.length)] = true;
            turn++;
        }
        System.out.println("Collection finished after " + turn + " draws!");
    }
}
