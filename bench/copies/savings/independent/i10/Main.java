// Lab: savings

import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner myScanner = new Scanner(System.in);
        System.out.println("money?");
        float myMoney = Float.parseFloat(myScanner.nextLine());
        System.out.println("percent?");
        float myPercent = Float.parseFloat(myScanner.nextLine());
        System.out.println("goal?");
        float myGoal = Float.parseFloat(myScanner.nextLine());
        float oldMoney = myMoney;
        int count = 0;
        while (true) {
            if (myMoney >= myGoal) {
                break;
            }
            float onePercent = myMoney / 100;
            myMoney = myMoney + onePercent * myPercent;
            count = count + 1;
            System.out.print("year ");
            System.out.print(count);
            System.out.print(" money ");
            System.out.println(myMoney);
        }
        System.out.println("years " + count);
        System.out.println("interest " + (myMoney - oldMoney));
    }
}
