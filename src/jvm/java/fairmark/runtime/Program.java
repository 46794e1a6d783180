package fairmark.runtime;

import fairmark.wire.Packet;
import java.io.IOException;
import java.lang.reflect.Method;

/** The student's rewritten classes. No static state of theirs, or of the course's jars, carries over to the next case. */
final class Program {
    final ClassPath path;
    /** The class that holds all static state and can put it back; empty if each case needs a loader of its own. */
    private final String restartable;

    private Loader loader;
    private boolean assertions;
    /** Set while the loader's classes are fit for another case. */
    private Method restart;
    private boolean started;

    Program(Packet request) throws IOException {
        path = new ClassPath(request);
        restartable = request.text();
        if (request.flag()) {
            JdkState.fixCollectionOrder();
        }
        JdkState.begin(path.property, request.flag());
    }

    /** The loader for a new case. */
    Loader open(boolean assertions) throws IOException {
        if (restart == null || assertions != this.assertions) {
            if (loader != null) {
                loader.close();
            }
            restart = null;
            loader = new Loader(path);
            loader.setDefaultAssertionStatus(assertions);
            this.assertions = assertions;
        }
        started = false;
        return loader;
    }

    /** Runs the static initializer, as part of a case's first run or call. If it fails, the loader is not kept. */
    void start() throws ReflectiveOperationException {
        if (started || restartable.isEmpty()) {
            return;
        }
        started = true;
        Method method = restart;
        restart = null;
        if (method == null) {
            method = Class.forName(restartable, true, loader).getDeclaredMethod("fairmark$restart");
            method.setAccessible(true);
        } else {
            method.invoke(null);
        }
        restart = method;
    }
}
