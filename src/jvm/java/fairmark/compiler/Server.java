package fairmark.compiler;

import fairmark.wire.Packet;
import fairmark.wire.Wire;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The warm compiler. It works in memory, and runs no student code. */
public final class Server {
    private static final int COMPILED = 0;
    private static final int REFUSED = 1;
    private static final int EXHAUSTED = 2;
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-Xmaxerrs", "200", "-XDstringConcat=inline");

    private final Wire wire = new Wire();
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager disk = javac.getStandardFileManager(null, Locale.US, StandardCharsets.UTF_8);
    private final Outputs outputs = new Outputs(disk);
    private final WarmJavac warm = new WarmJavac(outputs);
    private String[] classPath;
    private boolean isFirst = true;

    private Server() {}

    public static void main(String[] args) throws IOException {
        Server server = new Server();
        server.disk.setLocation(StandardLocation.SOURCE_PATH, List.of());
        while (true) {
            server.serve(server.wire.receive());
        }
    }

    private void serve(Packet request) throws IOException {
        use(request.texts());
        List<Source> sources = new ArrayList<>();
        for (int unit = 0, units = request.count(); unit < units; unit++) {
            sources.add(new Source(unit, request.text(), request.text()));
        }
        try {
            compile(sources);
        } catch (RuntimeException | VirtualMachineError failure) {
            if (!(failure instanceof VirtualMachineError || failure.getCause() instanceof VirtualMachineError)) {
                throw failure;
            }
            wire.begin(EXHAUSTED);
        }
        wire.send();
    }

    private void use(String[] jars) throws IOException {
        if (!Arrays.equals(jars, classPath)) {
            List<File> files = new ArrayList<>();
            for (String jar : jars) {
                files.add(new File(jar));
            }
            disk.setLocation(StandardLocation.CLASS_PATH, files);
            classPath = jars;
        }
    }

    private void compile(List<Source> sources) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        outputs.clear();
        // The short cut costs more to set up than it saves a student who checks one file.
        boolean compiled = !isFirst && warm.compile(sources, OPTIONS);
        isFirst = false;
        if (!compiled) {
            outputs.clear();
            compiled = javac.getTask(Writer.nullWriter(), outputs, diagnostics, OPTIONS, null, sources).call();
        }
        if (compiled) {
            outputs.write(wire.begin(COMPILED));
            return;
        }
        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(diagnostic);
            }
        }
        // javac reports its own stack overflow as a failure with no error.
        wire.begin(errors.isEmpty() ? EXHAUSTED : REFUSED).count(errors.size());
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            wire.count(error.getSource() instanceof Source source ? source.unit : -1);
            wire.count((int) Math.max(0, error.getLineNumber())).text(error.getMessage(Locale.US));
            wire.count(error.getSource() instanceof Source source ? source.column(error.getPosition()) : 0);
            wire.text(String.valueOf(error.getCode()).replace("compiler.err.", ""));
        }
    }
}
