package fairmark.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Enumeration;

/** Makes the case's loader the system class loader, as it is under {@code java}. */
public final class SystemLoader {
    private SystemLoader() {}

    public static ClassLoader getSystemClassLoader() {
        return Run.loader;
    }

    public static Class<?> findSystemClass(ClassLoader asker, String name) throws ClassNotFoundException {
        return Run.loader.loadClass(name);
    }

    public static URL getSystemResource(String name) {
        return Run.loader.getResource(name);
    }

    public static Enumeration<URL> getSystemResources(String name) throws IOException {
        return Run.loader.getResources(name);
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return Run.loader.getResourceAsStream(name);
    }

    public static URLClassLoader newInstance(URL[] urls) {
        return URLClassLoader.newInstance(urls, Run.loader);
    }

    public static URLClassLoader newInstance(URL[] urls, ClassLoader parent) {
        return URLClassLoader.newInstance(urls, parent(parent));
    }

    public static boolean isRuntime(String className) {
        return className != null && className.startsWith("fairmark.runtime.");
    }

    public static Class<?> loadRuntime(String className) throws ClassNotFoundException {
        return SystemLoader.class.getClassLoader().loadClass(className);
    }

    /** The parent for a loader of the program's own. The classes that it loads again are rewritten, and need ours. */
    public static ClassLoader parent(ClassLoader wanted) {
        return wanted == null || wanted == ClassLoader.getPlatformClassLoader() ? new JdkAndRuntime() : wanted;
    }

    private static final class JdkAndRuntime extends ClassLoader {
        JdkAndRuntime() {
            super(getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return loadRuntime(name);
        }
    }
}
