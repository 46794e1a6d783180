// Lab: letters

import java.io.*;

public class Main {
  public static void main(String[] args) throws Exception {
    BufferedReader r = new BufferedReader(new InputStreamReader(System.in));
    String t = r.readLine();
    int[] freq = new int[65536];
    for (int i = 0; i < t.length(); i++) {
      freq[Character.toLowerCase(t.charAt(i))]++;
    }
    int vow = freq['a'] + freq['e'] + freq['i'] + freq['o'] + freq['u'];
    int alpha = 0;
    for (char k = 'a'; k <= 'z'; k++) alpha += freq[k];
    int num = 0;
    for (char k = '0'; k <= '9'; k++) num += freq[k];
    System.out.println("V " + vow);
    System.out.println("C " + (alpha - vow));
    System.out.println("D " + num);
    System.out.println("? " + (t.length() - alpha - num));
  }
}
