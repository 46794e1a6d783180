package fairmark.runtime;

import fairmark.wire.Packet;
import fairmark.wire.Wire;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Calls the student's methods and reads their objects, for one case. */
final class Calls {
    private static final int CALL = 0;
    private static final int GET = 1;
    private static final int INSPECT = 2;
    private static final int FLUSH_BYTES = 1 << 15;
    private static final long FLUSH_NANOS = 100_000_000;

    private final Program program;
    private final Loader loader;
    private final Values values;
    private final Map<String, Executable> methods = new HashMap<>();
    private Object result;
    private Object[] arguments;
    private boolean inspecting;

    Calls(Program program, Loader loader) {
        this.program = program;
        this.loader = loader;
        values = new Values(loader);
    }

    void perform(Packet request) {
        List<Object> earlier = new ArrayList<>();
        long flushed = System.nanoTime();
        for (int left = request.count(); left > 0; left--) {
            result = null;
            arguments = new Object[0];
            Run.start();
            try {
                program.start();
                step(request, earlier);
            } catch (Throwable thrown) {
                Run.crashed(thrown);
            }
            earlier.add(result);
            synchronized (Runner.WIRE) {
                boolean returned = Run.ending == Run.RETURNED;
                int waiting = Run.report(Run.ending == Run.MEMORY ? null : this);
                if (left == 1 || !returned || waiting > FLUSH_BYTES || System.nanoTime() - flushed > FLUSH_NANOS) {
                    Runner.WIRE.flush();
                    flushed = System.nanoTime();
                }
                if (!returned) {
                    return;
                }
            }
        }
    }

    private void step(Packet request, List<Object> earlier) throws ReflectiveOperationException {
        int kind = request.tag();
        inspecting = kind == INSPECT;
        Object subject = values.read(request, Object.class, earlier);
        if (kind == CALL) {
            call(subject, request, earlier);
        } else {
            result = kind == GET ? get(subject, request.text()) : subject;
        }
    }

    private void call(Object receiver, Packet request, List<Object> earlier) throws ReflectiveOperationException {
        Executable target = find(request.text());
        Class<?>[] types = target.getParameterTypes();
        Object[] given = new Object[request.count()];
        for (int i = 0; i < given.length; i++) {
            given[i] = values.read(request, i < types.length ? types[i] : Object.class, earlier);
        }
        arguments = given;
        result = target instanceof Method method ? method.invoke(receiver, given) : ((Constructor<?>) target).newInstance(given);
    }

    /** Finds {@code class name descriptor}. */
    private Executable find(String key) throws ReflectiveOperationException {
        Executable found = methods.get(key);
        if (found != null) {
            return found;
        }
        String[] parts = key.split(" ");
        Class<?> owner = Class.forName(parts[0], false, loader);
        boolean constructs = parts[1].equals("<init>");
        for (Executable candidate : constructs ? owner.getDeclaredConstructors() : owner.getDeclaredMethods()) {
            if ((constructs || candidate.getName().equals(parts[1])) && parts[2].equals(descriptor(candidate))) {
                candidate.setAccessible(true);
                methods.put(key, candidate);
                return candidate;
            }
        }
        throw new NoSuchMethodException(key);
    }

    private static String descriptor(Executable executable) {
        StringBuilder descriptor = new StringBuilder("(");
        for (Class<?> type : executable.getParameterTypes()) {
            descriptor.append(type.descriptorString());
        }
        return descriptor + ")" + (executable instanceof Method method ? method.getReturnType().descriptorString() : "V");
    }

    private Object get(Object object, String name) throws ReflectiveOperationException {
        for (Field field : values.fields(object.getClass())) {
            if (field.getName().equals(name)) {
                return field.get(object);
            }
        }
        throw new NoSuchFieldException(name);
    }

    void write(Wire wire) {
        values.begin(inspecting);
        values.write(wire, result, 0);
        wire.count(arguments.length);
        for (Object argument : arguments) {
            values.write(wire, argument, 0);
        }
        values.writeHeap(wire);
    }
}
