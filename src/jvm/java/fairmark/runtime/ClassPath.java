package fairmark.runtime;

import fairmark.wire.Packet;
import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where a submission's classes and resources come from. Its other side is {@code class_path.rs}. */
final class ClassPath {
    final Map<String, byte[]> compiled = new HashMap<>();
    /** Names the folder of the compiled classes, if they were written to one. */
    final ProtectionDomain domain;
    final URL[] urls;
    /** The value of {@code java.class.path}. */
    final String property;
    /** Loads the test frameworks, which outlast a case. Null without jars. */
    final ClassLoader frameworks;

    private final String[] frameworkPackages;
    /** The classes of ours that take the place of the course's. */
    private final List<String> standIns;

    ClassPath(Packet request) throws MalformedURLException {
        for (int left = request.count(); left > 0; left--) {
            compiled.put(request.text(), request.bytes());
        }
        boolean isWritten = request.flag();
        String[] entries = request.texts();
        urls = urls(entries);
        property = String.join(File.pathSeparator, entries);
        domain = isWritten ? new ProtectionDomain(new CodeSource(urls[0], (CodeSigner[]) null), null) : null;
        URL[] jars = urls(request.texts());
        frameworks = jars.length == 0 ? null : new URLClassLoader(jars, ClassLoader.getPlatformClassLoader());
        frameworkPackages = request.texts();
        standIns = Arrays.asList(request.texts());
    }

    private static URL[] urls(String[] paths) throws MalformedURLException {
        URL[] urls = new URL[paths.length];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = new File(paths[i]).toURI().toURL();
        }
        return urls;
    }

    boolean isStandIn(String className) {
        return standIns.contains(className);
    }

    boolean isFramework(String className) {
        for (String start : frameworkPackages) {
            if (className.startsWith(start)) {
                return frameworks != null;
            }
        }
        return false;
    }
}
