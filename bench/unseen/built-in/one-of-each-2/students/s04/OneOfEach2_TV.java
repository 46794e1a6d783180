/* Sample Student, period 4
   Gemiddeld aantal kaarten tot de verzameling compleet is.
   11/13/25, Java SE 17 */
import java.util.*;

public class OneOfEach2_TV {
  public static void main(String[] args) {
    int soorten, pogingen;
    if (args.length >= 2) {
      soorten = Integer.parseInt(args[0]);
      pogingen = Integer.parseInt(args[1]);
    } else {
      Scanner invoer = new Scanner(System.in);
      System.out.print("Aantal verschillende kaarten: ");
      soorten = invoer.nextInt();
      System.out.print("Aantal pogingen: ");
      pogingen = invoer.nextInt();
    }
    Random toeval = new Random();
    boolean[] gezien = new boolean[soorten];
    long totaal = 0;
    for (int p = 0; p < pogingen; p++) {
      Arrays.fill(gezien, false);
      int n = 0;
      while (n < soorten) {
        int k = toeval.nextInt(soorten);
        totaal++;
        if (!gezien[k]) { gezien[k] = true; n++; }
      }
    }
    System.out.println("Soorten: " + soorten + ", pogingen: " + pogingen);
    System.out.println("Gemiddeld " + Math.round((double) totaal / pogingen) + " kaarten nodig.");
  }
}
