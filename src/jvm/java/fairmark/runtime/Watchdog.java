package fairmark.runtime;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;

/**
 * Ends a run that the step counter cannot: one that is busy inside the JDK, or waits for ever. It
 * counts its own rounds, not the clock, so a starved or suspended machine does not look like a hang.
 */
final class Watchdog extends Thread {
    private static final int ROUND_MILLIS = 25;
    /** The processor clock is slow to load, so only a run that has lasted this long is timed. */
    private static final int UNTIMED_MILLIS = 400;
    /** How long an ended run's main thread has to unwind, when it is running and when it is not. */
    private static final int UNWIND_MILLIS = 2000;
    private static final int WAKE_MILLIS = 50;

    private int run;
    private long age;
    private long idle;
    private long ended;
    private long steps;
    private long cpuAtStart;

    private Watchdog() {
        super(Threads.MAIN.getThreadGroup().getParent(), null, "watchdog", 0, false);
    }

    static void begin() {
        Watchdog watchdog = new Watchdog();
        watchdog.setDaemon(true);
        watchdog.start();
    }

    @Override
    public void run() {
        while (true) {
            try {
                Thread.sleep(ROUND_MILLIS);
                round();
            } catch (OutOfMemoryError | InterruptedException transientTrouble) {
                // A full heap is the student's thread's to find and report.
                continue;
            }
        }
    }

    private void round() {
        int current = Run.serial;
        if (current != run || (current & 1) == 0) {
            run = current;
            age = 0;
            idle = 0;
            ended = 0;
            cpuAtStart = -1;
            return;
        }
        age += ROUND_MILLIS;
        if (Run.ending != Run.RETURNED) {
            unwind();
            return;
        }
        List<Thread> threads = Threads.all();
        boolean busy = steps != Hooks.stepsLeft;
        boolean timed = false;
        steps = Hooks.stepsLeft;
        for (Thread thread : threads) {
            Thread.State state = thread.getState();
            busy |= state == Thread.State.RUNNABLE;
            timed |= state == Thread.State.TIMED_WAITING;
        }
        idle = busy ? 0 : idle + ROUND_MILLIS;
        if (threads.size() > Run.threadLimit + 1) {
            stop(Run.THREADS, threads);
        } else if (idle > Run.stuckMillis && !timed) {
            stop(Run.STUCK, threads);
        } else if (idle > 2 * Run.stuckMillis && Threads.lingering && areIdleWorkers(threads)) {
            Run.abandon(run);
        } else if (age > UNTIMED_MILLIS && cpuUsed(threads) > Run.cpuMillis) {
            stop(Run.CPU, threads);
        } else if (age > Run.wallMillis) {
            stop(Run.WALL, threads);
        }
    }

    /** Whether only a pool's idle threads keep the program alive. They would end by themselves, a minute later. */
    private static boolean areIdleWorkers(List<Thread> threads) {
        for (Thread thread : threads) {
            boolean isIdle = thread == Threads.MAIN || thread.isDaemon();
            String callee = "";
            for (StackTraceElement frame : thread.getStackTrace()) {
                isIdle |= frame.getMethodName().equals("getTask") && !callee.endsWith("DelayedWorkQueue");
                callee = frame.getClassName();
            }
            if (!isIdle) {
                return false;
            }
        }
        return true;
    }

    private void unwind() {
        Hooks.stepsLeft = 0;
        ended += ROUND_MILLIS;
        boolean running = Threads.MAIN.getState() == Thread.State.RUNNABLE;
        boolean hopeless = !running || Run.ending == Run.CPU || Run.ending == Run.WALL;
        if (ended > (hopeless ? WAKE_MILLIS : UNWIND_MILLIS)) {
            Run.abandon(run);
        }
    }

    private void stop(int how, List<Thread> threads) {
        StackTraceElement[] where = Threads.MAIN.getStackTrace();
        for (Thread thread : threads) {
            if (thread != Threads.MAIN && (Threads.lingering || how == Run.CPU && thread.getState() == Thread.State.RUNNABLE)) {
                where = thread.getStackTrace();
            }
        }
        synchronized (Runner.WIRE) {
            if (Run.serial == run) {
                Run.end(how, where);
            }
        }
    }

    private long cpuUsed(List<Thread> threads) {
        long now = ProcessorClock.millis(threads);
        if (cpuAtStart < 0) {
            cpuAtStart = now;
        }
        return now - cpuAtStart;
    }

    /** A class of its own, so that it is loaded only when it is needed. */
    private static final class ProcessorClock {
        private static final ThreadMXBean BEAN = ManagementFactory.getThreadMXBean();

        @SuppressWarnings("deprecation") // Java 17 has no threadId().
        static long millis(List<Thread> threads) {
            long nanos = 0;
            for (Thread thread : threads) {
                nanos += Math.max(0, BEAN.getThreadCpuTime(thread.getId()));
            }
            return nanos / 1_000_000;
        }
    }
}
