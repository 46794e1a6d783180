import java.util.Scanner;

public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("1. 开始游戏  2. 退出");
        if (in.nextInt() != 1) return;
        int number = new java.util.Random().nextInt(100) + 1;
        int count = 0;
        int guess;
        do {
            System.out.print("请输入你猜的数字：");
            guess = in.nextInt();
            count++;
            if (guess > number) System.out.println("↓");
            if (guess < number) System.out.println("↑");
        } while (guess != number);
        System.out.println("猜对了！一共猜了" + count + "次");
    }
}
