/* Sample Student, period 4
   Star chart for grades.
   11/23/25, Java SE 17 */
public class BarGraph
{
    public static void main(String[] args)
    {
        int[] freq = {0, 0, 0, 0, 0, 0, 1, 2, 4, 2, 1};
        System.out.println("Grade distribution:");
        for (int b = 0; b <= 10; b++)
        {
            String label = b < 10 ? b + "0-" + b + "9" : "  100";
            System.out.print(label + ": ");
            for (int s = 0; s <= freq[b]; s++)
                System.out.print('*');
            System.out.println();
        }
    }
}
