import java.util.Scanner;

public class Rechthoek {
    public static void main(String[] args) {
        Scanner invoer = new Scanner(System.in);
        System.out.println("Breedte:");
        int b = invoer.nextInt();
        System.out.println("Hoogte:");
        int h = invoer.nextInt();
        String vol = "", leeg = "";
        for (int i = 0; i < b; i++) {
            vol += "*";
            leeg += (i == 0 || i == b - 1) ? "*" : " ";
        }
        System.out.println();
        System.out.println(vol);
        for (int i = 2; i < h; i++) System.out.println(leeg);
        if (h > 1) System.out.println(vol);
    }
}
