import java.util.*;

public class LazyClasses {
    static class Late {
        static int value = 1 / Integer.parseInt("0");
    }

    interface Named {
        List<String> NAMES = new ArrayList<>(List.of("first"));
    }

    public static void main(String[] args) throws Exception {
        System.out.println(Named.NAMES.add("more") + " " + Named.NAMES);
        for (int turn = 0; turn < 2; turn++) {
            try {
                System.out.println(Late.value);
            } catch (LinkageError error) {
                System.out.println(error.getClass());
            }
        }
    }
}
