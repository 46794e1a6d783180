// Name: Sample Student
// Assignment: Repeats the one of each experiment and averages.
// Date: 12 Nov 2025
// Language: Java (JDK 17)
import java.util.Scanner;

public class OneOfEach2_BH
{
    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Suits: ");
        int suits = keyboard.nextInt();
        System.out.print("Trials: ");
        int trials = keyboard.nextInt();
        double total = 0;
        for (int t = 0; t <= trials; t++)
        {
            boolean[] deck = new boolean[suits];
            int found = 0;
            int no_of_cards = 0;
            while (found < suits)
            {
                int card = (int) (suits * Math.random());
                no_of_cards++;
                if (!deck[card])
                {
                    deck[card] = true;
                    found++;
                }
            }
            total += no_of_cards;
        }
        System.out.println("On average you need " + total / trials + " cards.");
    }
}
