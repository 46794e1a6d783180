package fairmark.runtime;

import java.util.Arrays;

/** The student's threads: the main one, and any that it starts. */
final class Threads {
    /** How many threads one run may make, for each that may be alive at once. */
    private static final int TURNOVER = 32;

    static final Thread MAIN = Thread.currentThread();
    /** Whether {@code main} has returned, and only other threads keep the program alive. */
    static volatile boolean lingering;

    private static final ThreadGroup GROUP = MAIN.getThreadGroup();
    private static final Thread.UncaughtExceptionHandler UNCAUGHT = new UncaughtHandler();
    private static final InheritableThreadLocal<Boolean> CREATIONS = new CreationCounter();
    private static volatile boolean anyMade;
    private static int made;

    private Threads() {}

    static void adopt() {
        CREATIONS.set(true);
    }

    static void open(Loader loader) {
        MAIN.setContextClassLoader(loader);
        MAIN.setName("main");
        Thread.setDefaultUncaughtExceptionHandler(UNCAUGHT);
    }

    static void start() {
        Thread.interrupted();
        lingering = false;
        made = 0;
    }

    static Thread[] all() {
        Thread[] threads = new Thread[GROUP.activeCount() + 8];
        return Arrays.copyOf(threads, GROUP.enumerate(threads));
    }

    static boolean anyLeft() {
        return anyMade && GROUP.activeCount() > 1;
    }

    /** Waits, as the JVM would, for every thread that is not a daemon. */
    static void awaitOthers() throws InterruptedException {
        lingering = true;
        for (boolean waited = anyMade; waited && Run.isLive(); ) {
            Thread.interrupted();
            waited = false;
            for (Thread thread : all()) {
                if (thread != MAIN && !thread.isDaemon()) {
                    thread.join();
                    waited = true;
                }
            }
        }
    }

    /** The JDK calls this from the constructor of each thread, wherever that is made. */
    private static final class CreationCounter extends InheritableThreadLocal<Boolean> {
        @Override
        protected Boolean childValue(Boolean parent) {
            anyMade = true;
            if (GROUP.activeCount() > Run.threadLimit || ++made > (long) Run.threadLimit * TURNOVER) {
                throw Run.halt(Run.THREADS);
            }
            return parent;
        }
    }

    private static final class UncaughtHandler implements Thread.UncaughtExceptionHandler {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (thread == MAIN) {
                Terminal.complain(error);
                Runtime.getRuntime().halt(1);
            } else if (!(error instanceof RunEnded)) {
                Run.crashed(error);
            }
        }
    }
}
