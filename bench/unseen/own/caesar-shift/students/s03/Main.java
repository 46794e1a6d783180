import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        char[] a = s.nextLine().toCharArray();
        int n = s.nextInt();
        for (int t = 0; t < n; t++)
            for (int i = 0; i < a.length; i++) {
                if (a[i] == 'z') a[i] = 'a';
                else if (a[i] == 'Z') a[i] = 'A';
                else if ((a[i] >= 'a' && a[i] < 'z') || (a[i] >= 'A' && a[i] < 'Z')) a[i]++;
            }
        System.out.println(new String(a));
    }
}
