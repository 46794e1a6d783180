import java.util.Scanner;

public class HollowBox {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Width and height: ");
        int w = in.nextInt(), h = in.nextInt();
        System.out.println();
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) System.out.print(r == 0 || c == 0 || r == h - 1 || c == w - 1 ? '*' : ' ');
            System.out.println();
        }
    }
}
