import java.util.Scanner;

public class CaesarShift {
   public static void main(String[] args) {
      Scanner in = new Scanner(System.in);
      System.out.print("Enter text: ");
      String s = in.nextLine();
      System.out.print("Enter shift: ");
      int k = in.nextInt();
      System.out.print("Result: ");
      for (int i = 0; i < s.length(); i++) {
         int c = s.charAt(i);
         if (Character.isLetter(c)) {
            c += k;
            if (c > 'z') c -= 26;
         }
         System.out.print((char) c);
      }
      System.out.println();
   }
}
