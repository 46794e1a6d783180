import java.util.*;

public class Exceptions {
    static int depth(int n) {
        return n == 0 ? 0 : 1 + depth(n - 1);
    }

    public static void main(String[] args) throws Exception {
        int[] numbers = new int[2];
        List<Runnable> faults = List.of(
            () -> numbers[2] = 1,
            () -> System.out.println(1 / numbers[0]),
            () -> "a".substring(3),
            () -> Integer.parseInt("x"),
            () -> Arrays.sort((int[]) null),
            () -> System.out.println(new int[numbers[0] - 1].length),
            () -> new Random().nextInt(0),
            () -> depth(-1));
        for (Runnable fault : faults) {
            try {
                fault.run();
            } catch (NullPointerException | StackOverflowError thrown) {
                System.out.println(thrown.getClass());
            } catch (RuntimeException thrown) {
                System.out.println(thrown);
            } finally {
                System.out.println("then");
            }
        }
        assert false;
        System.out.println(depth(9000) + " " + new Throwable().getStackTrace()[0]);
    }
}
