import java.util.Scanner;

public class Main
{
   public static void main(String[] args)
   {
      int p = 0;
      int s = 0;
      int top;
      int amount;
      double av;
      int[] arr;
      Scanner reader = new Scanner(System.in);
      System.out.print("How many scores are there? ");
      amount = reader.nextInt();
      arr = new int[amount];
      for (int x = 0; x < amount; x++)
      {
         System.out.print("Enter score " + (x + 1) + ": ");
         arr[x] = reader.nextInt();
      }
      top = arr[0];
      for (int x = 0; x < amount; x++)
      {
         s = s + arr[x];
         if (arr[x] > top)
         {
            top = arr[x];
         }
         if (arr[x] >= 60)
         {
            p++;
         }
      }
      av = (double) s / amount;
      System.out.println("The class average is " + av);
      System.out.println("The top score is " + top);
      System.out.println(p + " out of " + amount + " students passed.");
   }
}
