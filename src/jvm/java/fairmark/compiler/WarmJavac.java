package fairmark.compiler;

import com.sun.source.util.JavacTask;
import java.io.Writer;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileManager;

/**
 * Keeps javac's view of the JDK between compilations, as JShell does, which cuts their cost to a
 * third. It reaches into javac by reflection, so it is only ever a short cut: it is used for plain
 * sources on known JDKs, each student's classes are removed afterwards, and whatever it does not
 * compile cleanly is compiled again from scratch.
 */
final class WarmJavac implements InvocationHandler {
    private static final String JAVAC = "com.sun.tools.javac.";
    private static final int NEWEST_KNOWN_JDK = 25;
    /** javac's table of names only grows, so it is dropped now and then. */
    private static final int USES = 300;

    private final Outputs outputs;
    private Object pool;
    private int uses;
    private boolean usable = Runtime.version().feature() <= NEWEST_KNOWN_JDK;

    WarmJavac(Outputs outputs) {
        this.outputs = outputs;
    }

    /** Whether the sources were compiled into the outputs. */
    boolean compile(List<Source> sources, List<String> options) {
        for (Source source : sources) {
            if (!usable || !source.isPlain()) {
                return false;
            }
        }
        boolean compiled = false;
        try {
            Class<?> poolType = Class.forName(JAVAC + "api.JavacTaskPool");
            Class<?> workerType = Class.forName(JAVAC + "api.JavacTaskPool$Worker");
            if (pool == null) {
                pool = poolType.getConstructor(int.class).newInstance(1);
            }
            Object worker = Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {workerType}, this);
            Method run = poolType.getMethod("getTask", Writer.class, JavaFileManager.class, DiagnosticListener.class,
                    Iterable.class, Iterable.class, Iterable.class, workerType);
            compiled = (Boolean) run.invoke(pool, Writer.nullWriter(), outputs, new DiagnosticCollector<>(), options, null, sources, worker);
        } catch (InvocationTargetException javacFailed) {
            return false;
        } catch (ReflectiveOperationException differentJavac) {
            usable = false;
        } finally {
            if (!compiled || ++uses % USES == 0) {
                pool = null;
            }
        }
        return compiled;
    }

    /** The pool's worker: runs the task, and then forgets the student's classes. */
    @Override
    public Object invoke(Object proxy, Method withTask, Object[] args) throws ReflectiveOperationException {
        JavacTask task = (JavacTask) args[0];
        Object context = Class.forName(JAVAC + "api.BasicJavacTask").getMethod("getContext").invoke(task);
        return task.call() && forget(context);
    }

    private static boolean forget(Object context) throws ReflectiveOperationException {
        Class<?> symtab = Class.forName(JAVAC + "code.Symtab");
        Class<?> symbol = Class.forName(JAVAC + "code.Symbol");
        Class<?> classSymbol = Class.forName(JAVAC + "code.Symbol$ClassSymbol");
        Class<?> moduleSymbol = Class.forName(JAVAC + "code.Symbol$ModuleSymbol");
        Object symbols = symtab.getMethod("instance", Class.forName(JAVAC + "util.Context")).invoke(null, context);
        Object module = symtab.getField("unnamedModule").get(symbols);
        Object members = symbol.getMethod("members").invoke(moduleSymbol.getField("unnamedPackage").get(module));
        Method removeClass = symtab.getMethod("removeClass", moduleSymbol, Class.forName(JAVAC + "util.Name"));
        Method removeMember = Class.forName(JAVAC + "code.Scope$WriteableScope").getMethod("remove", symbol);
        Field sourceFile = classSymbol.getField("sourcefile");
        List<Object> students = new ArrayList<>();
        for (Object known : (Iterable<?>) symtab.getMethod("getAllClasses").invoke(symbols)) {
            if (sourceFile.get(known) instanceof Source) {
                students.add(known);
            }
        }
        for (Object declared : students) {
            Object name = classSymbol.getField("flatname").get(declared);
            // A student's own StdIn has overwritten ours, which cannot be put back.
            if (name.toString().startsWith("Std")) {
                return false;
            }
            removeClass.invoke(symbols, module, name);
            removeMember.invoke(members, declared);
        }
        return true;
    }
}
