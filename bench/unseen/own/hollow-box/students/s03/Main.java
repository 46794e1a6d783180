import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int cols = s.nextInt(), rows = s.nextInt();
        char[][] pic = new char[rows][cols];
        for (char[] r : pic) Arrays.fill(r, '*');
        for (int i = 1; i < rows - 1; i++)
            for (int j = 1; j < cols - 1; j++) pic[i][j] = ' ';
        for (char[] r : pic) System.out.println(r);
    }
}
