package fairmark.runtime;

import fairmark.canvas.Canvas;
import fairmark.wire.Packet;
import fairmark.wire.Wire;
import java.lang.reflect.InvocationTargetException;

/** The run or call in progress: its limits, and its ending. The first ending is latched. */
final class Run {
    static final int RETURNED = 0;
    static final int EXITED = 1;
    static final int THREW = 2;
    static final int STOPPED = 3;
    static final int STEPS = 4;
    static final int MEMORY = 5;
    static final int OUTPUT = 6;
    static final int THREADS = 7;
    static final int CPU = 8;
    static final int PAUSES = 9;
    static final int STUCK = 10;
    static final int WALL = 11;

    static final int DONE_MESSAGE = 0;
    static final int WAITING_MESSAGE = 1;
    static final int DRAWING_MESSAGE = 2;

    private static final int MESSAGE_LENGTH = 500;

    static Loader loader;
    static long stepLimit;
    static int outputLimit;
    static int threadLimit;
    static long cpuMillis;
    static long wallMillis;
    static long pauseMillis;
    static long stuckMillis;

    /** Counts runs, so that the watchdog can tell one from the next. Odd while one is in progress. */
    static volatile int serial;
    static volatile int ending;
    /** The last exception that the student's code made and threw in one statement. */
    static Throwable ownThrow;

    private static int exitCode;
    private static long stepsLeftAtEnd;
    private static Throwable thrown;
    private static String thrownMessage;
    private static StackTraceElement[] trace;
    /** Set once this JVM can do nothing more. */
    private static boolean finished;
    /** Released when the heap is full, to leave room for saying so. */
    private static byte[] reserve = new byte[1 << 19];

    private Run() {}

    static void open(Loader fresh, Packet request) {
        loader = fresh;
        stepLimit = request.whole();
        outputLimit = request.count();
        threadLimit = request.count();
        cpuMillis = request.whole();
        wallMillis = request.whole();
        pauseMillis = request.whole();
        stuckMillis = request.whole();
    }

    static void start() {
        ending = RETURNED;
        thrown = null;
        trace = null;
        Hooks.stepsLeft = stepLimit;
        LibrarySteps.taken = 0;
        Terminal.start();
        Draws.start();
        Clock.start();
        Threads.start();
        serial++;
    }

    static boolean isLive() {
        return ending == RETURNED && (serial & 1) == 1;
    }

    /** Ends the run here, and gives the error to throw. */
    static RunEnded halt(int how) {
        if (ending == RETURNED) {
            end(how, new Throwable().getStackTrace());
        }
        Hooks.stepsLeft = 0;
        return RunEnded.INSTANCE;
    }

    static RunEnded exit(int code) {
        if (ending == RETURNED) {
            exitCode = code;
        }
        return halt(EXITED);
    }

    static synchronized void end(int how, StackTraceElement[] where) {
        if (ending == RETURNED) {
            ending = how;
            trace = where;
            stepsLeftAtEnd = Hooks.stepsLeft;
        }
        Hooks.stepsLeft = 0;
        finished |= how == MEMORY;
    }

    static void exhausted(OutOfMemoryError error) {
        reserve = null;
        String message = error.getMessage();
        boolean ofThreads = message != null && message.contains("native thread") && !Threads.askedForLargeStack;
        end(ofThreads ? THREADS : MEMORY, error.getStackTrace());
    }

    /** Links the code that finds a full heap, which would itself take memory. */
    static void prepareForFullHeap() {
        Hooks.caught(causeOf(new InvocationTargetException(new ExceptionInInitializerError())));
        isOutOfMemory(RunEnded.INSTANCE);
    }

    private static boolean isOutOfMemory(Throwable error) {
        return error instanceof OutOfMemoryError;
    }

    private static Throwable causeOf(Throwable error) {
        Throwable cause = error;
        while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause;
    }

    static void crashed(Throwable error) {
        Throwable cause = causeOf(error);
        if (isOutOfMemory(cause)) {
            exhausted((OutOfMemoryError) cause);
        } else if (ending == RETURNED) {
            thrown = cause;
            thrownMessage = messageOf(cause);
            end(THREW, cause.getStackTrace());
        }
    }

    private static String messageOf(Throwable error) {
        try {
            String message = error.getMessage();
            return message == null ? "" : message.substring(0, Math.min(message.length(), MESSAGE_LENGTH));
        } catch (Throwable fromStudentsOverride) {
            return "";
        }
    }

    /** Lets the canvas show its last picture. */
    static void settle() {
        try {
            if (ending != MEMORY) {
                Canvas.settle();
            }
        } catch (RunEnded stopped) {
            return;
        }
    }

    /** Seals the run's result into a message. The caller holds the wire's lock. */
    static int report(Calls call) {
        Wire wire = Runner.WIRE.begin(DONE_MESSAGE);
        // The JDK numbers its threads and pools, so a program that has made one leaves a mark.
        wire.flag(call == null ? Threads.anyMade() : Threads.anyLeft()).flag(finished).tag(ending);
        if (ending == EXITED) {
            wire.count(exitCode);
        } else if (ending == THREW) {
            wire.text(thrown.getClass().getName()).text(thrownMessage).flag(isDeliberate());
        }
        writeLocation(wire, trace);
        wire.whole(Clock.pausedMillis());
        wire.whole(stepLimit - Math.max(0, ending == RETURNED ? Hooks.stepsLeft : stepsLeftAtEnd));
        wire.whole(LibrarySteps.taken);
        Terminal.drain(wire);
        Origins.writeCaught(wire);
        Draws.write(wire);
        SeedReplay.write(wire);
        EditSwitch.write(wire);
        Observer.write(wire, ending != MEMORY);
        if (call != null) {
            call.write(wire.flag(true));
        } else {
            wire.flag(false);
        }
        serial++;
        return wire.seal();
    }

    /** Reports a run whose thread will not come back, and ends the JVM. */
    static void abandon(int run) {
        synchronized (Runner.WIRE) {
            if (serial == run) {
                finished = true;
                report(null);
                Runner.WIRE.flush();
                Runtime.getRuntime().halt(0);
            }
        }
    }

    /** The innermost line of the student's own. */
    static void writeLocation(Wire wire, StackTraceElement[] frames) {
        for (int i = 0; frames != null && i < frames.length; i++) {
            if (loader.defines(frames[i].getClassName()) && frames[i].getLineNumber() > 0) {
                wire.text(frames[i].getClassName()).count(frames[i].getLineNumber());
                return;
            }
        }
        wire.text("").count(0);
    }

    private static boolean isDeliberate() {
        boolean jvmRaises = thrown instanceof NullPointerException
                || thrown instanceof IndexOutOfBoundsException
                || thrown instanceof ArithmeticException
                || thrown instanceof ClassCastException
                || thrown instanceof NegativeArraySizeException
                || thrown instanceof ArrayStoreException
                || thrown instanceof VirtualMachineError
                || thrown instanceof LinkageError;
        return thrown == ownThrow || !jvmRaises && trace.length > 0 && loader.defines(trace[0].getClassName());
    }
}
