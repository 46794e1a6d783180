package fairmark.runtime;

import fairmark.wire.Wire;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;

/**
 * Follows text from where a value becomes text to where it is printed, through concatenation and formats.
 * Only the texts last used are remembered; any other counts as one piece, made where it is next used.
 */
public final class Origins {
    static final int LITERAL = 0;
    static final int NUMBER = 1;
    static final int TEXT = 2;

    private static final int REMEMBERED = 48;
    /** Following a longer text would take much of the student's heap, and quadratic time if it grows by {@code +=}. */
    private static final int LONGEST = 8192;

    /** The site of the next append or format, and of the next print. Rewritten classes set them. */
    public static int site;
    public static int print;
    static boolean on;

    /** The last used comes first. They are found by identity, since hashing an object would change what others hash to. */
    private static final Pieces[] RECENT = new Pieces[REMEMBERED];

    private static final int MOST_CAUGHT = 16;
    /** The messages of the bad indices that the program caught, which its own words may be about. */
    private static final List<String> CAUGHT = new ArrayList<>();

    /** The pieces of one text. Each runs to the start of the next. */
    static final class Pieces {
        Object text;
        int count;
        /** For each piece, its start, its site and its kind. */
        int[] fields = new int[12];

        void add(int start, int site, int kind) {
            while (count > 0 && fields[3 * count - 3] >= start) {
                count--;
            }
            if (3 * count == fields.length) {
                fields = Arrays.copyOf(fields, 2 * fields.length);
            }
            fields[3 * count] = start;
            fields[3 * count + 1] = site;
            fields[3 * count++ + 2] = kind;
        }

        void addValue(int start, int site, Object value, int length) {
            Pieces inner = find(value);
            if (inner == null || inner == this || length > LONGEST) {
                add(start, site, value instanceof Number ? NUMBER : TEXT);
                return;
            }
            for (int i = 0; i < inner.count && inner.fields[3 * i] < length; i++) {
                add(start + inner.fields[3 * i], inner.fields[3 * i + 1], inner.fields[3 * i + 2]);
            }
        }
    }

    private Origins() {}

    static void open(boolean wanted) {
        on = wanted;
        site = 0;
        print = 0;
        Arrays.fill(RECENT, null);
        CAUGHT.clear();
    }

    static synchronized void caught(String message) {
        if (CAUGHT.size() < MOST_CAUGHT) {
            CAUGHT.add(message);
        }
    }

    static synchronized void writeCaught(Wire wire) {
        wire.count(CAUGHT.size());
        for (String message : CAUGHT) {
            wire.text(message);
        }
    }

    private static Pieces find(Object text) {
        for (int i = 0; i < REMEMBERED && RECENT[i] != null; i++) {
            Pieces found = RECENT[i];
            if (found.text == text) {
                System.arraycopy(RECENT, 0, RECENT, 1, i);
                return RECENT[0] = found;
            }
        }
        return null;
    }

    private static Pieces remember(Object text, Pieces pieces) {
        pieces.text = text;
        System.arraycopy(RECENT, 0, RECENT, 1, REMEMBERED - 1);
        return RECENT[0] = pieces;
    }

    /** The pieces of a value that is being printed, whose text is so long. */
    static synchronized Pieces of(Object value, int length) {
        Pieces pieces = new Pieces();
        pieces.addValue(0, print, value, length);
        return pieces;
    }

    private static synchronized StringBuilder noted(StringBuilder builder, int from, Object value, String text) {
        if (builder.length() + text.length() > LONGEST) {
            return builder.append(text);
        }
        Pieces pieces = find(builder);
        if (pieces == null) {
            pieces = remember(builder, new Pieces());
            pieces.add(0, from, TEXT);
        }
        pieces.addValue(builder.length(), from, value, text.length());
        return builder.append(text);
    }

    public static StringBuilder append(StringBuilder builder, String value) {
        return on ? noted(builder, site, value, String.valueOf(value)) : builder.append(value);
    }

    public static StringBuilder append(StringBuilder builder, Object value) {
        int from = site;
        String text = String.valueOf(value);
        return on ? noted(builder, from, source(value, text), String.valueOf(text)) : builder.append(text);
    }

    /** What has the pieces of an object's text: a student's {@code toString} leaves them on its result. */
    static Object source(Object value, String text) {
        return value instanceof Number || value instanceof StringBuilder ? value : text;
    }

    public static StringBuilder append(StringBuilder builder, char value) {
        return on ? noted(builder, site, value, String.valueOf(value)) : builder.append(value);
    }

    public static StringBuilder append(StringBuilder builder, boolean value) {
        return on ? noted(builder, site, value, String.valueOf(value)) : builder.append(value);
    }

    public static StringBuilder append(StringBuilder builder, int value) {
        return on ? noted(builder, site, value, String.valueOf(value)) : builder.append(value);
    }

    public static StringBuilder append(StringBuilder builder, long value) {
        return on ? noted(builder, site, value, String.valueOf(value)) : builder.append(value);
    }

    public static StringBuilder append(StringBuilder builder, float value) {
        return on ? noted(builder, site, value, String.valueOf(value)) : builder.append(value);
    }

    public static StringBuilder append(StringBuilder builder, double value) {
        return on ? noted(builder, site, value, String.valueOf(value)) : builder.append(value);
    }

    public static String toString(StringBuilder builder) {
        String text = builder.toString();
        if (on && text.length() <= LONGEST) {
            inherit(text, builder);
        }
        return text;
    }

    private static synchronized void inherit(String text, StringBuilder builder) {
        Pieces pieces = new Pieces();
        pieces.addValue(0, site, builder, text.length());
        remember(text, pieces);
    }

    public static String formatted(String format, Object[] args) {
        return format(format, args);
    }

    public static String format(String format, Object[] args) {
        return format(Locale.getDefault(Locale.Category.FORMAT), format, args);
    }

    public static String format(Locale locale, String format, Object[] args) {
        String text = on ? inPieces(site, locale, format, args) : null;
        return text != null ? text : String.format(locale, format, args);
    }

    /** Formats one specifier at a time. Null if only the JDK can tell what the whole format does. */
    static synchronized String inPieces(int from, Locale locale, String format, Object[] args) {
        StringBuilder text = new StringBuilder();
        Pieces pieces = new Pieces();
        int used = 0;
        for (int at = 0, end; at < format.length(); at = end) {
            end = format.indexOf('%', at);
            if (end != at) {
                end = end < 0 ? format.length() : end;
                pieces.add(text.length(), from, LITERAL);
                text.append(format, at, end);
                continue;
            }
            do {
                end++;
            } while (end < format.length() && "-#+ ,(.0123456789".indexOf(format.charAt(end)) >= 0);
            String specifier = format.substring(at, Math.min(++end, format.length()));
            if (specifier.equals("%n") || specifier.equals("%%")) {
                pieces.add(text.length(), from, LITERAL);
                text.append(specifier.equals("%n") ? '\n' : '%');
                continue;
            }
            Object value = args != null && used < args.length ? args[used++] : null;
            String part = converted(locale, specifier, value);
            if (part == null) {
                return null;
            }
            int padding = value instanceof String inner ? Math.max(0, part.indexOf(inner)) : 0;
            pieces.add(text.length(), from, LITERAL);
            pieces.addValue(text.length() + padding, from | used << 16, value, part.length() - padding);
            text.append(part);
        }
        String whole = text.toString();
        if (whole.length() <= LONGEST) {
            remember(whole, pieces);
        }
        return whole;
    }

    /** Only the JDK's own values are converted, since those may safely be converted again. */
    private static String converted(Locale locale, String specifier, Object value) {
        boolean isPlain = value instanceof Number || value instanceof String || value instanceof Character || value instanceof Boolean;
        if (!isPlain || value.getClass().getClassLoader() != null || "dfsScbegx".indexOf(specifier.charAt(specifier.length() - 1)) < 0) {
            return null;
        }
        String quick = Locale.US.equals(locale) ? QuickFormat.apply(specifier, new Object[] {value}) : null;
        try {
            return quick != null ? quick : String.format(locale, specifier, value);
        } catch (IllegalFormatException leftToTheWholeFormat) {
            return null;
        }
    }
}
