package fairmark.runtime;

import java.net.URLClassLoader;

/**
 * The class path of one case: the student's classes, then the course's jars, then the working folder. One loader
 * defines them all, so that they see each other and share packages.
 */
final class Loader extends URLClassLoader {
    private static final ClassLoader RUNTIME = Loader.class.getClassLoader();

    private final ClassPath path;

    Loader(ClassPath path) {
        super(path.urls, RUNTIME.getParent());
        this.path = path;
    }

    /** Whether the class was compiled with the student's work. */
    boolean defines(String className) {
        return path.compiled.containsKey(className);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = path.compiled.get(name);
        if (bytes != null) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length, path.domain);
        } else if (name.startsWith("java.") || name.startsWith("fairmark.") || path.isStandIn(name)) {
            return Class.forName(name, false, RUNTIME);
        } else if (path.isFramework(name)) {
            return path.frameworks.loadClass(name);
        }
        try {
            return super.loadClass(name, resolve);
        } catch (ClassNotFoundException notTheCourses) {
            return RUNTIME.loadClass(name);
        }
    }
}
