package fairmark.runtime;

import fairmark.wire.Packet;
import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

/** Defines the student's classes anew for one case, so that no static state carries over. */
final class Loader extends ClassLoader {
    /** The rewritten classes, and the libraries that outlast a case. */
    static final class Program {
        final Map<String, byte[]> classes = new HashMap<>();
        final ClassLoader libraries;

        Program(Packet request) throws MalformedURLException {
            for (int left = request.count(); left > 0; left--) {
                classes.put(request.text(), request.bytes());
            }
            String[] jars = request.texts();
            URL[] urls = new URL[jars.length];
            for (int i = 0; i < urls.length; i++) {
                urls[i] = new File(jars[i]).toURI().toURL();
            }
            libraries = urls.length == 0 ? getSystemClassLoader() : new URLClassLoader(urls);
        }
    }

    private final Map<String, byte[]> classes;

    Loader(Program program) {
        super(program.libraries);
        classes = program.classes;
    }

    boolean defines(String className) {
        return classes.containsKey(className);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return name.startsWith("java.") ? Class.forName(name, false, getParent()) : getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
}
