package fairmark.runtime;

import fairmark.canvas.Canvas;
import fairmark.std.StdAudio;
import fairmark.std.StdIn;
import fairmark.std.StdOut;
import fairmark.std.StdPicture;
import fairmark.std.StdRandom;
import fairmark.wire.Packet;
import fairmark.wire.Wire;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Serves one submission. Its code runs on this, the JVM's main thread, as it would for the student. */
public final class Runner {
    private static final int LOAD = 0;
    private static final int OPEN = 1;
    private static final int MAIN = 2;
    private static final int PERFORM = 3;

    static final Wire WIRE = new Wire();

    private Runner() {}

    public static void main(String[] args) throws Exception {
        Watchdog.begin();
        Threads.adopt();
        Run.prepareForFullHeap();
        Program program = null;
        Calls calls = null;
        while (true) {
            Packet request = WIRE.receive();
            switch (request.tag()) {
                case LOAD -> program = new Program(request);
                case OPEN -> calls = open(program, request);
                case MAIN -> runMain(program, request.text(), request.texts());
                case PERFORM -> calls.perform(request);
                default -> throw new IllegalStateException("unknown request");
            }
        }
    }

    /** Fresh classes do not reset the JDK, so whatever a program can change is put back here. */
    private static Calls open(Program program, Packet request) throws IOException {
        Loader loader = program.open(request.flag());
        Run.open(loader, request);
        long seed = request.whole();
        Draws.open(seed, request);
        SeedReplay.open();
        SeededRandom.Local.shared = null;
        Clock.open(seed);
        Observer.open(request.flag());
        Origins.open(request.flag());
        Terminal.open(request.bytes());
        EditSwitch.open(request);
        Threads.open(loader);
        JdkState.reset();
        ShutdownHooks.take();
        StdIn.reset();
        StdOut.reset();
        StdRandom.reset();
        StdAudio.reset();
        StdPicture.reset();
        Canvas.reset();
        return new Calls(program, loader);
    }

    private static void runMain(Program program, String className, String[] args) {
        Run.start();
        try {
            program.start();
            launch(Class.forName(className, true, Run.loader), args);
            Threads.awaitOthers();
            ShutdownHooks.run();
        } catch (Throwable thrown) {
            Run.crashed(thrown);
        }
        Run.settle();
        synchronized (WIRE) {
            Run.report(null);
            WIRE.flush();
        }
    }

    /** Accepts every form of {@code main} that Java 25 does. */
    private static void launch(Class<?> type, String[] args) throws ReflectiveOperationException {
        Method main = findMain(type, new Class<?>[] {String[].class});
        if (main == null) {
            main = findMain(type, new Class<?>[0]);
        }
        if (main == null) {
            throw new NoSuchMethodError(type.getSimpleName() + " has no main(String[] args)");
        }
        Object receiver = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            receiver = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    }

    private static Method findMain(Class<?> type, Class<?>[] parameters) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            try {
                return owner.getDeclaredMethod("main", parameters);
            } catch (NoSuchMethodException absent) {
                continue;
            }
        }
        return null;
    }
}
