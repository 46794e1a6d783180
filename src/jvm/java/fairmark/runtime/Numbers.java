package fairmark.runtime;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;

/** Copies the numbers out of an array or a collection, without running any of the student's code. */
final class Numbers {
    private static final int DEEPEST = 3;

    private final int most;
    private double[] values = new double[16];
    private int size;

    private Numbers(int most) {
        this.most = most;
    }

    /** The numbers in it, row by row; null if it holds anything else, or more than the most. */
    static double[] of(Object data, int most) {
        Numbers numbers = new Numbers(most);
        try {
            return numbers.collect(data, 0) ? Arrays.copyOf(numbers.values, numbers.size) : null;
        } catch (RuntimeException | RunEnded staleView) {
            return null;
        }
    }

    private boolean collect(Object data, int depth) {
        if (data == null || depth > DEEPEST || data.getClass().getClassLoader() != null) {
            return data == null;
        } else if (data instanceof Number number) {
            add(number.doubleValue());
        } else if (data instanceof Boolean truth) {
            add(truth ? 1 : 0);
        } else if (data instanceof Character letter) {
            add(letter);
        } else if (data instanceof Collection<?> collection) {
            return collection.size() <= most && collect(collection.toArray(), depth);
        } else {
            return data.getClass().isArray() && Array.getLength(data) <= most && collectArray(data, depth);
        }
        return size <= most;
    }

    /** The usual arrays are read directly, since reflection takes a call into the JVM for each element. */
    private boolean collectArray(Object array, int depth) {
        if (array instanceof int[] ints) {
            for (int value : ints) {
                add(value);
            }
        } else if (array instanceof boolean[] truths) {
            for (boolean truth : truths) {
                add(truth ? 1 : 0);
            }
        } else {
            for (int i = 0, length = Array.getLength(array); i < length; i++) {
                Object item = array instanceof Object[] items ? items[i] : Array.get(array, i);
                // A cell that is wiped with null keeps its place, as one wiped with 0 does.
                if (!collect(item == null && array instanceof Number[] ? Integer.valueOf(0) : item, depth + 1)) {
                    return false;
                }
            }
        }
        return size <= most;
    }

    private void add(double value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }
}
