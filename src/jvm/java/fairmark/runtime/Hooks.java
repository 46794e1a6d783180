package fairmark.runtime;

import fairmark.wire.Wire;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** What rewritten classes and the stand-in libraries call. */
public final class Hooks {
    static long stepsLeft;
    /** The student's line that last asked for a draw or for input, and the method that it called. */
    static int siteLine;
    static String siteMethod = "";

    private Hooks() {}

    public static void step() {
        if (--stepsLeft < 0) {
            outOfSteps();
        }
    }

    private static void outOfSteps() {
        throw Run.halt(Run.STEPS);
    }

    public static void site(int line, String method) {
        siteLine = line;
        siteMethod = method;
    }

    public static void caught(Throwable error) {
        if (error instanceof OutOfMemoryError full) {
            Run.exhausted(full);
        } else if (Origins.on && error instanceof IndexOutOfBoundsException && error.getClass().getClassLoader() == null) {
            Origins.caught(String.valueOf(error.getMessage()));
        }
    }

    public static void throwing(Throwable error) {
        Run.ownThrow = error;
    }

    @SuppressWarnings("removal") // Test libraries catch an exit with a security manager, while there is one.
    public static void exit(int code) {
        if (System.getSecurityManager() != null) {
            System.getSecurityManager().checkExit(code);
        }
        ShutdownHooks.run();
        throw Run.exit(code);
    }

    public static void exit(Runtime runtime, int code) {
        exit(code);
    }

    public static void halt(Runtime runtime, int code) {
        throw Run.exit(code);
    }

    /** A pause that takes no real time, and that an interrupt only cuts short. */
    public static void sleep(long millis) {
        try {
            Clock.sleep(millis);
        } catch (InterruptedException cutShort) {
            return;
        }
    }

    /** Sends a block of the canvas's own format to the grader, who may stop the run. */
    public static void draw(byte[] block, int length) {
        Terminal.needStack();
        synchronized (Runner.WIRE) {
            if ((Run.serial & 1) == 0 || Run.ending == Run.STOPPED) {
                throw RunEnded.INSTANCE;
            }
            Wire wire = Runner.WIRE;
            wire.begin(Run.DRAWING_MESSAGE).bytes(block, 0, length).send();
            if (!wire.receive().flag()) {
                throw Run.halt(Run.STOPPED);
            }
        }
    }

    public static double random() {
        return Draws.real(Draws.next());
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, new SeededRandom());
    }

    public static UUID randomUUID() {
        SeededRandom random = new SeededRandom();
        return new UUID(random.nextLong() & ~0xf000L | 0x4000L, random.nextLong() >>> 2 | Long.MIN_VALUE);
    }

    public static RandomGenerator getDefault() {
        return new SeededRandom();
    }

    public static RandomGenerator of(String algorithm) {
        return new SeededRandom();
    }
}
