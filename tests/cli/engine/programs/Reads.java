import java.util.*;

/** Makes seeded runs of calls on new scanners, and prints what each call gives or throws. */
public class Reads {
    public static void main(String[] args) {
        int state = 7;
        for (int round = 0; round < 150; round++) {
            Scanner in = new Scanner(System.in);
            for (int call = 0; call < 6; call++) {
                state = (state * 1103515245 + 12345) & 0x7fffffff;
                try {
                    System.out.println("[" + switch ((state >> 16) % 11) {
                        case 0 -> in.hasNext();
                        case 1 -> in.hasNextInt();
                        case 2 -> in.hasNextDouble();
                        case 3 -> in.hasNextLine();
                        case 4, 5 -> in.next();
                        case 6, 7 -> in.nextInt();
                        case 8 -> in.nextDouble();
                        default -> in.nextLine().replace(' ', '_').replace('\t', '~');
                    } + "]");
                } catch (RuntimeException error) {
                    System.out.println(error.getClass().getSimpleName());
                }
            }
        }
    }
}
