package fairmark.runtime;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Stack;
import java.util.Vector;

/** Counts the elements that calls of the JDK go through, which the step counter cannot see. No limit uses it. */
public final class LibrarySteps {
    static long taken;
    private static int index;

    private LibrarySteps() {}

    public static void copying(int length) {
        taken += Math.max(length, 0);
    }

    public static void whole(Object items) {
        taken += size(items);
    }

    public static void sorting(Object items) {
        int size = size(items);
        taken += (long) size * (Integer.SIZE - Integer.numberOfLeadingZeros(size));
    }

    public static void searching(Object items) {
        taken += items instanceof Set ? 0 : size(items);
    }

    /** Notes the index for the next call of {@link #reaching} or {@link #shifting}. */
    public static void index(int value) {
        index = value;
    }

    public static void reaching(Object list) {
        if (list instanceof LinkedList) {
            taken += Math.max(0, Math.min(index, size(list) - index));
        }
    }

    public static void shifting(Object list) {
        if (list instanceof LinkedList) {
            reaching(list);
        } else {
            taken += Math.max(0, size(list) - index);
        }
    }

    public static void shiftingAll(Object list) {
        taken += list instanceof ArrayList || list instanceof Vector ? size(list) : 0;
    }

    /** Only the JDK's own classes are asked, since asking another could run the student's code. */
    private static int size(Object items) {
        if (items == null) {
            return 0;
        }
        Class<?> type = items.getClass();
        if (type == ArrayList.class || type == LinkedList.class || type == Vector.class || type == Stack.class
                || type == ArrayDeque.class || type == PriorityQueue.class || type == HashSet.class
                || type == LinkedHashSet.class) {
            return ((Collection<?>) items).size();
        } else if (type == String.class || type == StringBuilder.class) {
            return ((CharSequence) items).length();
        }
        return type.isArray() ? Array.getLength(items) : 0;
    }
}
