import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        ArrayList<Integer> seq = new ArrayList<>();
        System.out.print("n = ");
        int n = s.nextInt();
        seq.add(n);
        while (n != 1) {
            n = (n % 2 != 0) ? n * 3 + 1 : n / 2;
            seq.add(n);
        }
        System.out.println(seq);
        System.out.println("steps = " + seq.size());
        System.out.println("highest = " + Collections.max(seq));
    }
}
