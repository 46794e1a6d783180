package fairmark.compiler;

import fairmark.wire.Wire;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;

/** Keeps the latest compilation's class files in memory. */
final class Outputs extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private static final URI NOWHERE = URI.create("class:///Output.class");

    private final List<ClassFile> classes = new ArrayList<>();

    Outputs(StandardJavaFileManager disk) {
        super(disk);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject from) {
        ClassFile file = new ClassFile(from instanceof Source source ? source.unit : 0);
        classes.add(file);
        return file;
    }

    @Override
    public boolean contains(Location location, FileObject file) {
        return true;
    }

    void clear() {
        classes.clear();
    }

    void write(Wire wire) {
        wire.count(classes.size());
        for (ClassFile file : classes) {
            wire.count(file.unit).bytes(file.bytes.toByteArray(), 0, file.bytes.size());
        }
    }

    private static final class ClassFile extends SimpleJavaFileObject {
        final int unit;
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        ClassFile(int unit) {
            super(NOWHERE, Kind.CLASS);
            this.unit = unit;
        }

        @Override
        public OutputStream openOutputStream() {
            return bytes;
        }
    }
}
