import java.util.*;

public class Sleepers {
    static Thread runner(String name, long millis) {
        Thread thread = new Thread(() -> {
            try {
                Thread.sleep(millis);
                System.out.println(name + " in " + Thread.currentThread().getName());
            } catch (InterruptedException stopped) {
                System.out.println(name + " stopped");
            }
        });
        thread.start();
        return thread;
    }

    public static void main(String[] args) throws Exception {
        Thread tortoise = runner("tortoise", 1600);
        runner("hare", 100);
        Thread snail = runner("snail", 3_000_000);
        tortoise.join();
        snail.interrupt();
        snail.join();
        runner("straggler", 50);
    }
}
