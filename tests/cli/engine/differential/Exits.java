import java.util.*;

public class Exits {
    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        try {
            System.out.println("leaving");
            System.exit(3);
        } catch (Throwable caught) {
            System.out.println("caught");
        } finally {
            System.out.println("finally");
        }
    }
}
