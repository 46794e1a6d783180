import java.util.*;

public class Matching {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        in.nextInt();
        System.out.println(in.match().group() + " " + in.findInLine("\\d") + " " + in.getClass().getName());
    }
}
