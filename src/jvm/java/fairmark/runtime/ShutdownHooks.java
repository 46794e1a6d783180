package fairmark.runtime;

import java.util.ArrayList;
import java.util.List;

/** Runs a program's shutdown hooks when it ends, though the JVM goes on. */
public final class ShutdownHooks {
    private static final List<Thread> HOOKS = new ArrayList<>();

    private ShutdownHooks() {}

    public static synchronized void addShutdownHook(Runtime runtime, Thread hook) {
        if (hook.isAlive() || HOOKS.contains(hook)) {
            throw new IllegalArgumentException(hook.isAlive() ? "Hook already running" : "Hook previously registered");
        }
        HOOKS.add(hook);
    }

    public static synchronized boolean removeShutdownHook(Runtime runtime, Thread hook) {
        return HOOKS.remove(hook);
    }

    static synchronized Thread[] take() {
        Thread[] hooks = HOOKS.toArray(new Thread[0]);
        HOOKS.clear();
        return hooks;
    }

    static void run() {
        Thread[] hooks = Run.isLive() ? take() : new Thread[0];
        for (Thread hook : hooks) {
            hook.start();
        }
        for (Thread hook : hooks) {
            Threads.await(hook);
        }
    }
}
