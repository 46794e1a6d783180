import java.util.*;

public class Scanning {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        System.out.println(in.nextInt() + " " + in.hasNextInt() + " " + in.nextDouble() + "|" + in.nextLine() + "|");
        try {
            in.nextInt();
        } catch (InputMismatchException wrong) {
            System.out.println(wrong.getMessage() + " " + in.next());
        }
        in.useDelimiter("[,\\s]+").forEachRemaining(System.out::println);
        try {
            in.nextLine();
            in.nextLine();
        } catch (NoSuchElementException end) {
            System.out.println(end.getMessage());
        }
        in.close();
        try {
            in.hasNext();
        } catch (IllegalStateException closed) {
            System.out.println(closed.getMessage());
        }
    }
}
