package fairmark.junit;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;

/** What came of one test. It is compiled with the student's classes, so each test has a fresh one. */
public final class Tally {
    private static final int MESSAGE_LENGTH = 1000;
    private static final int MOST_FRAMES = 200;

    /** The report on a test that this JUnit does not have. */
    static final List<String> ABSENT = List.of("absent");

    private static String uncompiled;
    private static int passes;
    private static Throwable failure;

    private Tally() {}

    /** Stands for the body of a helper that does not compile with the student's classes. */
    public static Error uncompiled(String which) {
        uncompiled = which;
        return new LinkageError("a helper of the test does not compile");
    }

    /** What an earlier test lacked is not held against this one. */
    static synchronized void forgive() {
        uncompiled = null;
    }

    static synchronized void pass() {
        passes++;
    }

    static synchronized void fail(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        }
    }

    /** The status; and for a failure its class, its message, and a class and line for each frame. */
    static List<String> report() throws InterruptedException {
        if (uncompiled != null) {
            return List.of("uncompiled", uncompiled);
        } else if (failure == null) {
            return List.of(passes > 0 ? "passed" : "skipped");
        }
        Throwable cause = failure;
        while ((cause instanceof ExceptionInInitializerError || cause instanceof InvocationTargetException)
                && cause.getCause() != null) {
            cause = cause.getCause();
        }
        String message = cause.getMessage() == null ? "" : cause.getMessage();
        List<String> report = new ArrayList<>();
        report.add(status(cause, message));
        report.add(cause.getClass().getName());
        report.add(message.substring(0, Math.min(message.length(), MESSAGE_LENGTH)));
        for (StackTraceElement frame : cause.getStackTrace()) {
            if (report.size() < MOST_FRAMES) {
                report.add(frame.getClassName() + " " + frame.getLineNumber());
            }
        }
        return report;
    }

    private static String status(Throwable cause, String message) throws InterruptedException {
        String name = cause.getClass().getName();
        boolean late = name.equals("org.junit.runners.model.TestTimedOutException")
                || name.equals("java.util.concurrent.TimeoutException") && message.contains(" timed out after ")
                || cause instanceof AssertionError && message.matches("(?s).*execution (timed out after|exceeded timeout).*");
        if (late) {
            awaitStragglers();
            return "late";
        }
        return cause instanceof AssertionError ? "failed" : "threw";
    }

    /** Lets a test that JUnit gave up on run to its end or to a limit, which tells a slow machine from a hang. */
    private static void awaitStragglers() throws InterruptedException {
        Thread.interrupted();
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (int left = Thread.enumerate(threads); left > 0; left--) {
            Thread thread = threads[left - 1];
            while (thread != Thread.currentThread() && thread.getState() == Thread.State.RUNNABLE) {
                thread.join(10);
            }
        }
    }
}
