// Lab: letters

import java.util.Scanner;
import java.util.Arrays;

public class Main {
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    System.out.println("CHARACTER COUNTER");
    StringBuilder left = new StringBuilder(s.nextLine());
    int[] n = new int[4];
    while (left.length() > 0) {
      char first = left.charAt(0);
      left.deleteCharAt(0);
      switch (Character.toLowerCase(first)) {
        case 'a', 'e', 'i', 'o', 'u' -> n[0]++;
        case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> n[2]++;
        default -> n[Character.isLetter(first) ? 1 : 3]++;
      }
    }
    System.out.println("[vowels, consonants, digits, other]");
    System.out.println(Arrays.toString(n));
  }
}
