package fairmark.runtime;

import fairmark.wire.Wire;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Watches the arrays and lists that the student's code makes. */
public final class Observer {
    private static final int MOST_WATCHED = 256;
    private static final int MOST_ELEMENTS = 20_000;
    private static final int MOST_SENT = 200_000;

    private static boolean watching;
    private static final List<Watched> WATCHED = new ArrayList<>();
    private static Watched recent;

    private static final class Watched {
        final Object data;
        /** The elements as first filled in; NaN where that is not known. */
        double[] first;

        Watched(Object data) {
            this.data = data;
        }
    }

    private Observer() {}

    static synchronized void open(boolean observe) {
        watching = observe;
        WATCHED.clear();
        recent = null;
    }

    /** The student's code made an empty array or collection. */
    public static void made(Object data) {
        if (watching) {
            watch(data);
        }
    }

    /** The library made or is about to reorder one, so its present elements are its first. */
    public static void filled(Object data) {
        Watched watched = watching && data != null ? watch(data) : null;
        if (watched != null) {
            watched.first = firstOf(watched, flatten(data));
        }
    }

    public static void filled(Object data, Object comparator) {
        filled(data);
    }

    public static void store(int[] array, int index, int value) {
        array[index] = value;
        if (watching) {
            stored(array, index, value);
        }
    }

    /** Stores before the first draw only clear the array, so they do not count as filling it. */
    private static void stored(int[] array, int index, int value) {
        Watched watched = recent;
        if (watched == null || watched.data != array) {
            watched = find(array);
        }
        if (watched == null || Draws.position == 0 || array.length > MOST_ELEMENTS) {
            return;
        }
        recent = watched;
        if (watched.first == null) {
            watched.first = new double[array.length];
            Arrays.fill(watched.first, Double.NaN);
        }
        if (Double.isNaN(watched.first[index])) {
            watched.first[index] = value;
        }
    }

    private static synchronized Watched find(Object data) {
        for (int i = WATCHED.size() - 1; i >= 0; i--) {
            if (WATCHED.get(i).data == data) {
                return WATCHED.get(i);
            }
        }
        return null;
    }

    private static synchronized Watched watch(Object data) {
        Watched watched = find(data);
        if (watched == null && WATCHED.size() < MOST_WATCHED) {
            watched = new Watched(data);
            WATCHED.add(watched);
        }
        return watched;
    }

    private static double[] firstOf(Watched watched, double[] present) {
        if (watched.first == null || present == null) {
            return present;
        }
        double[] first = watched.first.clone();
        for (int i = 0; i < first.length && i < present.length; i++) {
            if (Double.isNaN(first[i])) {
                first[i] = present[i];
            }
        }
        return first;
    }

    /** The numbers in it, row by row; null if it holds anything else, or too many. */
    private static double[] flatten(Object data) {
        List<Number> numbers = new ArrayList<>();
        if (!collect(data, numbers, 0)) {
            return null;
        }
        double[] values = new double[numbers.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = numbers.get(i).doubleValue();
        }
        return values;
    }

    private static boolean collect(Object data, List<Number> into, int depth) {
        if (data == null || depth > 3 || data.getClass().getClassLoader() != null) {
            return data == null;
        } else if (data instanceof Number number) {
            into.add(number);
        } else if (data instanceof Boolean truth) {
            into.add(truth ? 1 : 0);
        } else if (data instanceof Character letter) {
            into.add((int) letter);
        } else if (data instanceof Collection<?> collection) {
            return collection.size() <= MOST_ELEMENTS && collect(collection.toArray(), into, depth);
        } else if (!data.getClass().isArray() || Array.getLength(data) > MOST_ELEMENTS) {
            return false;
        } else if (data instanceof int[] ints) {
            for (int value : ints) {
                into.add(value);
            }
        } else {
            for (int i = 0, length = Array.getLength(data); i < length; i++) {
                if (!collect(Array.get(data, i), into, depth + 1)) {
                    return false;
                }
            }
        }
        return into.size() <= MOST_ELEMENTS;
    }

    static synchronized void write(Wire wire, boolean hasRoom) {
        int sent = 0;
        for (int i = 0; hasRoom && i < WATCHED.size() && sent < MOST_SENT; i++) {
            Watched watched = WATCHED.get(i);
            double[] last = flatten(watched.data);
            if (last != null) {
                wire.flag(true).text(watched.data.getClass().getSimpleName());
                wire.count(watched.data instanceof Collection<?> list ? list.size() : Array.getLength(watched.data));
                write(wire, last);
                write(wire, firstOf(watched, last));
                sent += last.length;
            }
        }
        wire.flag(false);
    }

    private static void write(Wire wire, double[] values) {
        wire.count(values.length);
        for (double value : values) {
            wire.real(value);
        }
    }
}
