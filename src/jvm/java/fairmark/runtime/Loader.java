package fairmark.runtime;

import java.util.Map;

/** Defines the student's classes, ahead of any library's of the same name. */
final class Loader extends ClassLoader {
    private final Map<String, byte[]> classes;

    Loader(Map<String, byte[]> classes, ClassLoader libraries) {
        super(libraries);
        this.classes = classes;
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
