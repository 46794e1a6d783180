import java.util.*;

public class Statics {
    static int count = 4;
    static final List<String> LOG = new ArrayList<>();

    static {
        System.out.println("initialising");
    }

    enum Bare { ONE, TWO }

    public static void main(String[] args) throws Exception {
        LOG.add(new Scanner(System.in).nextLine());
        System.out.println(count++ + " " + LOG + Arrays.toString(Bare.values()));
    }
}
