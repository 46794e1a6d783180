// Lab: savings

import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner kb = new Scanner(System.in);
    System.out.print("Deposit? ");
    double amount = kb.nextDouble();
    System.out.print("Rate (%)? ");
    double apr = kb.nextDouble();
    System.out.print("Target? ");
    double wanted = kb.nextDouble();
    int count = 0;
    double profit = 0;
    while (amount < wanted) {
      double add = amount * apr / 100;
      amount = amount + add;
      profit = profit + add;
      count++;
      System.out.printf("Year %d: %.2f%n", count, amount);
    }
    if (count == 0) {
      System.out.println("Target met from the start");
    } else {
      System.out.println("Time needed: " + count + " year(s)");
      System.out.printf("Total interest: %.2f%n", profit);
    }
  }
}
