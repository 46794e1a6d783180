import java.util.Scanner;

public class Main
{
   static int kind(char temp)
   {
      if ("aeiou".indexOf(temp) != -1) return 0;
      if (temp >= 'a' && temp <= 'z') return 1;
      return temp >= '0' && temp <= '9' ? 2 : 3;
   }

   public static void main(String[] args)
   {
      // set things up
      int[] bins = new int[4];
      int y = 0;
      Scanner obj = new Scanner(System.in);
      System.out.println("Your text?");
      String w = obj.nextLine();
      w = w.toLowerCase();
      while (y != w.length())
      {
         bins[kind(w.charAt(y))] += 1;
         y++;
      }
      System.out.println("# of vowels = " + bins[0]);
      System.out.println("# of consonants = " + bins[1]);
      System.out.println("# of digits = " + bins[2]);
      System.out.println("# of other = " + bins[3]);
   }
}
