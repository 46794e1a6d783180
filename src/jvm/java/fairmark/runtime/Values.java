package fairmark.runtime;

import fairmark.wire.Packet;
import fairmark.wire.Wire;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** Converts between Java's values and the wire's. Copying them runs none of the student's code. */
final class Values {
    private static final int NULL = 0;
    private static final int BOOL = 1;
    private static final int INT = 2;
    private static final int FLOAT = 3;
    private static final int CHAR = 4;
    private static final int TEXT = 5;
    private static final int ARRAY = 6;
    private static final int OBJECT = 7;
    private static final int EARLIER = 8;

    private static final int DEEPEST = 8;
    private static final int MOST_ELEMENTS = 1 << 20;
    private static final int MOST_OBJECTS = 4096;

    private final Loader loader;
    private final List<Object> objects = new ArrayList<>();
    private final Map<Object, Integer> handles = new IdentityHashMap<>();
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    /** The objects met while inspecting, in order; null when not inspecting. */
    private List<Object> reached;
    private Map<Object, Boolean> seen;
    private int room;

    Values(Loader loader) {
        this.loader = loader;
    }

    Object read(Packet packet, Class<?> type, List<Object> earlier) {
        return switch (packet.tag()) {
            case BOOL -> packet.flag();
            case INT -> convert(packet.whole(), type);
            case FLOAT -> type == float.class || type == Float.class ? (Object) (float) packet.real() : (Object) packet.real();
            case CHAR -> (char) packet.count();
            case TEXT -> packet.text();
            case ARRAY -> readArray(packet, type, earlier);
            case OBJECT -> objects.get(packet.count());
            case EARLIER -> earlier.get(packet.count());
            default -> null;
        };
    }

    private static Object convert(long value, Class<?> type) {
        if (type == double.class || type == Double.class) {
            return (double) value;
        } else if (type == float.class || type == Float.class) {
            return (float) value;
        } else if (type == short.class || type == Short.class) {
            return (short) value;
        } else if (type == byte.class || type == Byte.class) {
            return (byte) value;
        } else if (type == long.class || type == Long.class || value != (int) value) {
            return value;
        }
        return (int) value;
    }

    private Object readArray(Packet packet, Class<?> type, List<Object> earlier) {
        int length = packet.count();
        if (!type.isArray()) {
            List<Object> list = type.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
            for (int i = 0; i < length; i++) {
                list.add(read(packet, Object.class, earlier));
            }
            return list;
        }
        Object array = Array.newInstance(type.getComponentType(), length);
        for (int i = 0; i < length; i++) {
            Object element = read(packet, type.getComponentType(), earlier);
            if (array instanceof int[] ints && element instanceof Integer number) {
                ints[i] = number;
            } else {
                Array.set(array, i, element);
            }
        }
        return array;
    }

    void begin(boolean inspecting) {
        room = MOST_ELEMENTS;
        reached = inspecting ? new ArrayList<>() : null;
        seen = inspecting ? new IdentityHashMap<>() : null;
    }

    void write(Wire wire, Object value, int depth) {
        if (value == null || depth > DEEPEST) {
            wire.tag(NULL);
        } else if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            wire.tag(INT).whole(((Number) value).longValue());
        } else if (value instanceof Boolean truth) {
            wire.tag(BOOL).flag(truth);
        } else if (value instanceof Double || value instanceof Float) {
            wire.tag(FLOAT).real(((Number) value).doubleValue());
        } else if (value instanceof Character letter) {
            wire.tag(CHAR).count(letter);
        } else if (value instanceof String || value instanceof StringBuilder || value instanceof Enum) {
            String text = value instanceof Enum<?> constant ? constant.name() : value.toString();
            wire.tag(TEXT).text(text.substring(0, take(text.length())));
        } else if (value.getClass().isArray()) {
            writeArray(wire, value, depth);
        } else if (value.getClass().getClassLoader() != null || !writeCollection(wire, value, depth)) {
            wire.tag(OBJECT).count(handle(value));
        }
    }

    private boolean writeCollection(Wire wire, Object value, int depth) {
        Object[] items;
        try {
            if (value instanceof Collection<?> collection) {
                items = collection.toArray();
            } else if (value instanceof Map<?, ?> map) {
                items = map.entrySet().toArray();
            } else if (value instanceof Map.Entry<?, ?> entry) {
                items = new Object[] {entry.getKey(), entry.getValue()};
            } else {
                return false;
            }
        } catch (RuntimeException | RunEnded staleView) {
            return false;
        }
        writeArray(wire, items, depth);
        return true;
    }

    private void writeArray(Wire wire, Object array, int depth) {
        int length = take(Array.getLength(array));
        wire.tag(ARRAY).count(length);
        for (int i = 0; i < length; i++) {
            if (array instanceof int[] ints) {
                wire.tag(INT).whole(ints[i]);
            } else {
                write(wire, array instanceof Object[] items ? items[i] : Array.get(array, i), depth + 1);
            }
        }
    }

    private int take(int wanted) {
        int taken = Math.min(wanted, room);
        room -= taken;
        return taken;
    }

    private int handle(Object object) {
        Integer handle = handles.get(object);
        if (handle == null) {
            handle = objects.size();
            objects.add(object);
            handles.put(object, handle);
        }
        if (reached != null && reached.size() < MOST_OBJECTS && seen.put(object, true) == null) {
            reached.add(object);
        }
        return handle;
    }

    void writeHeap(Wire wire) {
        for (int i = 0; reached != null && i < reached.size(); i++) {
            Object object = reached.get(i);
            List<Field> readable = fields(object.getClass());
            wire.flag(true).count(handles.get(object)).text(object.getClass().getName()).count(readable.size());
            for (Field field : readable) {
                wire.text(field.getName());
                try {
                    write(wire, field.get(object), 0);
                } catch (IllegalAccessException closedModule) {
                    wire.tag(NULL);
                }
            }
        }
        wire.flag(false);
    }

    /** Every field of the student's own classes, and the public instance fields of the library's. */
    List<Field> fields(Class<?> type) {
        List<Field> found = fields.get(type);
        if (found == null) {
            found = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                boolean own = owner.getClassLoader() == loader;
                for (Field field : owner.getDeclaredFields()) {
                    boolean open = own || (field.getModifiers() & (Modifier.PUBLIC | Modifier.STATIC)) == Modifier.PUBLIC;
                    if (open && !field.isSynthetic() && field.trySetAccessible()) {
                        found.add(field);
                    }
                }
            }
            fields.put(type, found);
        }
        return found;
    }
}
