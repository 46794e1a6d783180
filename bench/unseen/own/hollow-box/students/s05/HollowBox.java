import java.util.Scanner;

public class HollowBox {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("== Box drawer ==");
        System.out.print("How wide? ");
        int x = kb.nextInt();
        System.out.print("How tall? ");
        int y = kb.nextInt();
        int a = 0;
        while (a < y) {
            String text = "";
            while (text.length() < x) {
                boolean inside = a > 0 && a < y - 1 && text.length() > 0 && text.length() < x - 1;
                text += inside ? " " : "*";
            }
            System.out.println(text);
            a++;
        }
        System.out.println("\nAll done!");
    }
}
