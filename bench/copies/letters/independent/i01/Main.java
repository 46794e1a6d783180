import java.util.*;

public class Main
{
    public static void main(String[] args)
    {
        Scanner sc = new Scanner(System.in);
        System.out.print("Enter a string: ");
        String s = sc.nextLine();
        int v = 0, c = 0, d = 0, o = 0;
        for (char x : s.toCharArray())
        {
            if (Character.isLetter(x))
            {
                if ("AEIOUaeiou".indexOf(x) >= 0) v++;
                else c++;
            }
            else if (Character.isDigit(x)) d++;
            else o++;
        }
        System.out.println("Vowels: " + v);
        System.out.println("Consonants: " + c);
        System.out.println("Digits: " + d);
        System.out.println("Other: " + o);
        sc.close();
    }
}
