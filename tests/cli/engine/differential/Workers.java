import java.util.*;

public class Workers {
    public static void main(String[] args) throws Exception {
        Thread deep = new Thread(null, () -> System.out.println("deep"), "deep", 1 << 30);
        deep.start();
        deep.join();
        Thread failing = new Thread(() -> { throw new IllegalStateException(); });
        failing.start();
        failing.join();
        Timer timer = new Timer();
        timer.schedule(new TimerTask() { public void run() { System.out.println("timer"); } }, 20);
        Thread.sleep(1500);
        timer.cancel();
        var pool = java.util.concurrent.Executors.newFixedThreadPool(2);
        System.out.println(pool.submit(() -> Thread.currentThread().getName()).get());
        pool.shutdown();
        System.out.println(pool.awaitTermination(20, java.util.concurrent.TimeUnit.SECONDS));
        var queue = new java.util.concurrent.ArrayBlockingQueue<Integer>(1);
        new Thread(() -> java.util.stream.IntStream.range(0, 3).forEach(item -> { while (!queue.offer(item)) Thread.yield(); })).start();
        System.out.println(queue.take() + " " + queue.take() + " " + queue.take());
    }
}
