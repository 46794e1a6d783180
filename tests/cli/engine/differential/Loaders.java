import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Loaders {
    public static class Counter {
        static int count;

        public static int next() {
            return ++count;
        }
    }

    /** Defines every class but the JDK's itself, as mocking libraries do. */
    static class Greedy extends ClassLoader {
        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            if (name.startsWith("java.") || name.startsWith("jdk.")) return super.loadClass(name);
            try (InputStream in = getSystemResourceAsStream(name.replace(".", "/") + ".class")) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException | NullPointerException absent) {
                throw new ClassNotFoundException(name);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Counter.next();
        java.net.URL[] home = {Loaders.class.getProtectionDomain().getCodeSource().getLocation()};
        for (ClassLoader loader : List.of(ClassLoader.getSystemClassLoader(), new java.net.URLClassLoader(home, null), new Greedy())) {
            System.out.println(loader.loadClass("Loaders$Counter").getMethod("next").invoke(null));
        }
        System.out.println(Arrays.toString(Loaders.class.getDeclaredMethods()) + Arrays.toString(Counter.class.getDeclaredFields()));
    }
}
