import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** For the rewriter's test: {@code extract DIR} copies javac's own classes, and {@code verify DIR JAR} links them. */
final class Verify {
    private Verify() {}

    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[1]);
        if (args[0].equals("extract")) {
            Path module = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/jdk.compiler");
            for (Path file : classes(module.resolve("com"))) {
                Path copy = folder.resolve(module.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.write(copy, Files.readAllBytes(file));
            }
            return;
        }
        URL[] path = {folder.toUri().toURL(), Path.of(args[2]).toUri().toURL()};
        try (URLClassLoader loader = new ChildFirst(path)) {
            int verified = 0;
            for (Path file : classes(folder)) {
                String name = folder.relativize(file).toString().replaceAll("\\.class$", "").replaceAll("[/\\\\]", ".");
                try {
                    // Asking for its methods links a class, and so verifies it, without running it.
                    loader.loadClass(name).getDeclaredMethods();
                    verified++;
                } catch (IllegalAccessError outsideItsModule) {
                    continue;
                }
            }
            System.out.println(verified);
        }
    }

    private static List<Path> classes(Path folder) throws Exception {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".class")).toList();
        }
    }

    private static final class ChildFirst extends URLClassLoader {
        ChildFirst(URL[] path) {
            super(path);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            return findResource(name.replace('.', '/') + ".class") != null ? findClass(name) : super.loadClass(name, resolve);
        }
    }
}
