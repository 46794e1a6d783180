package fairmark.runtime;

import fairmark.wire.Packet;
import java.io.File;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

/** The student's rewritten classes. No static state of theirs carries over from one case to the next. */
final class Program {
    private final Map<String, byte[]> classes = new HashMap<>();
    /** The libraries outlast a case. */
    private final ClassLoader libraries;
    /** The class that holds all static state and can put it back; empty if each case needs a loader of its own. */
    private final String restartable;

    private Loader loader;
    /** Set while the loader's classes are fit for another case. */
    private Method restart;
    private boolean started;

    Program(Packet request) throws MalformedURLException {
        for (int left = request.count(); left > 0; left--) {
            classes.put(request.text(), request.bytes());
        }
        restartable = request.text();
        String[] jars = request.texts();
        URL[] urls = new URL[jars.length];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = new File(jars[i]).toURI().toURL();
        }
        libraries = urls.length == 0 ? ClassLoader.getSystemClassLoader() : new URLClassLoader(urls);
    }

    /** The loader for a new case. */
    Loader open() {
        if (restart == null) {
            loader = new Loader(classes, libraries);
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
