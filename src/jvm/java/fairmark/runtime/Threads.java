package fairmark.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The student's threads: the main one, and any that it starts. */
public final class Threads {
    /** How many threads one run may make, for each that may be alive at once. */
    private static final int TURNOVER = 32;
    /** The largest stack that fits within the jail's memory, beside a full heap. */
    private static final long LARGEST_STACK = 256L << 20;

    static final Thread MAIN = Thread.currentThread();
    /** Whether {@code main} has returned, and only other threads keep the program alive. */
    static volatile boolean lingering;
    static boolean askedForLargeStack;

    private static final ThreadGroup GROUP = MAIN.getThreadGroup();
    private static final Thread.UncaughtExceptionHandler UNCAUGHT = new UncaughtHandler();
    private static final InheritableThreadLocal<Boolean> CREATIONS = new CreationCounter();
    /** The JVM's own threads, and ours. */
    private static volatile List<Thread> system = List.of();
    private static volatile boolean anyCounted;
    private static int made;

    private Threads() {}

    static void adopt() {
        List<Thread> running = all();
        running.remove(MAIN);
        system = running;
        CREATIONS.set(true);
    }

    static void open(Loader loader) {
        MAIN.setContextClassLoader(loader);
        MAIN.setName("main");
        MAIN.setUncaughtExceptionHandler(null);
        if (MAIN.getPriority() != Thread.NORM_PRIORITY) {
            MAIN.setPriority(Thread.NORM_PRIORITY);
        }
        Thread.setDefaultUncaughtExceptionHandler(UNCAUGHT);
    }

    static void start() {
        Thread.interrupted();
        lingering = false;
        made = 0;
    }

    /** The JDK keeps its shared pools and the carriers of virtual threads in groups of their own. */
    static List<Thread> all() {
        ThreadGroup root = GROUP.getParent();
        Thread[] threads = new Thread[root.activeCount() + 8];
        List<Thread> all = new ArrayList<>(Arrays.asList(threads).subList(0, root.enumerate(threads)));
        all.removeAll(system);
        return all;
    }

    static boolean anyLeft() {
        return anyCounted && all().size() > 1;
    }

    static boolean anyMade() {
        return anyCounted;
    }

    /** Called before the program hands work to a pool of the JDK's, whose threads may not be counted as they are made. */
    public static void usePool() {
        anyCounted = true;
    }

    /** A thread's stack size is only a hint, and programs ask for far more than they use. */
    public static long stackSize(long wanted) {
        askedForLargeStack = true;
        return Math.min(wanted, LARGEST_STACK);
    }

    /** Waits, as the JVM would, for every thread that is not a daemon. */
    static void awaitOthers() {
        lingering = true;
        for (boolean waited = anyCounted; waited && Run.isLive(); ) {
            waited = false;
            for (Thread thread : all()) {
                if (thread != MAIN && !thread.isDaemon()) {
                    await(thread);
                    waited = true;
                }
            }
        }
    }

    static void await(Thread thread) {
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException ignoredByTheJvmToo) {
                continue;
            }
        }
    }

    /** The JDK calls this from the constructor of each thread, wherever that is made. */
    private static final class CreationCounter extends InheritableThreadLocal<Boolean> {
        @Override
        protected Boolean childValue(Boolean parent) {
            anyCounted = true;
            if (GROUP.activeCount() > Run.threadLimit || ++made > (long) Run.threadLimit * TURNOVER) {
                throw Run.halt(Run.THREADS);
            }
            return parent;
        }
    }

    /** An exception ends only its own thread, as under {@code java}. */
    private static final class UncaughtHandler implements Thread.UncaughtExceptionHandler {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (thread == MAIN) {
                Terminal.complain(error);
                Runtime.getRuntime().halt(1);
            } else if (error instanceof OutOfMemoryError || error instanceof java.awt.HeadlessException) {
                Run.crashed(error);
            } else if (Run.isLive()) {
                try {
                    System.err.print("Exception in thread \"" + thread.getName() + "\" ");
                    error.printStackTrace();
                } catch (RunEnded meanwhile) {
                    return;
                }
            }
        }
    }
}
