package fairmark.runtime;

import fairmark.wire.Wire;
import java.lang.ref.SoftReference;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Watches the arrays and lists that the student's code makes. It lets go of them before the heap runs out. */
public final class Observer {
    private static final int MOST_WATCHED = 256;
    private static final int MOST_ELEMENTS = 20_000;
    private static final int MOST_SENT = 200_000;

    private static boolean watching;
    private static final List<SoftReference<Watched>> WATCHED = new ArrayList<>();
    private static SoftReference<Watched> recent;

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
        if (watching && size(data) <= MOST_ELEMENTS) {
            watch(data);
        }
    }

    /** The library made or is about to reorder one, so its present elements are its first. */
    public static void filled(Object data) {
        Watched watched = watching && data != null && size(data) <= MOST_ELEMENTS ? watch(data) : null;
        if (watched != null) {
            watched.first = firstOf(watched, Numbers.of(data, MOST_ELEMENTS));
        }
    }

    public static void filled(Object data, Object comparator) {
        filled(data);
    }

    /** Called just before a store, which may yet fail. Stores before the first draw only clear the array. */
    public static int storing(int value, int[] array, int index) {
        if (watching && Draws.position > 0 && array != null && index >= 0 && index < array.length) {
            noteFirst(array, index, value);
        }
        return value;
    }

    private static void noteFirst(int[] array, int index, int value) {
        SoftReference<Watched> likeliest = recent;
        Watched watched = likeliest == null ? null : likeliest.get();
        if (watched == null || watched.data != array) {
            watched = find(array);
        }
        if (watched == null) {
            return;
        }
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
            Watched watched = WATCHED.get(i).get();
            if (watched != null && watched.data == data) {
                recent = WATCHED.get(i);
                return watched;
            }
        }
        return null;
    }

    private static synchronized Watched watch(Object data) {
        Watched watched = find(data);
        if (watched == null && WATCHED.size() < MOST_WATCHED) {
            watched = new Watched(data);
            WATCHED.add(new SoftReference<>(watched));
        }
        return watched;
    }

    /** How many elements an array has, if its rows are alike. One too large to be reported is not watched. */
    private static long size(Object data) {
        if (data instanceof Object[] rows && rows.length > 0 && rows[0] != null && rows.getClass().getComponentType().isArray()) {
            return rows.length * Math.max(1, size(rows[0]));
        }
        return data.getClass().isArray() ? Array.getLength(data) : 0;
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

    static synchronized void write(Wire wire, boolean hasRoom) {
        int sent = 0;
        for (int i = 0; hasRoom && i < WATCHED.size() && sent < MOST_SENT; i++) {
            Watched watched = WATCHED.get(i).get();
            double[] last = watched == null ? null : Numbers.of(watched.data, MOST_ELEMENTS);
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
