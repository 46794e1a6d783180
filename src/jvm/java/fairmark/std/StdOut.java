package fairmark.std;

import java.io.PrintStream;
import java.util.Locale;

/** Stands in for Princeton's class of this name. */
public class StdOut {
    private static PrintStream out;

    protected StdOut() {}

    /** Forgets the last case's stream. */
    public static void reset() {
        out = null;
    }

    private static PrintStream out() {
        if (out == null) {
            out = System.out;
        }
        return out;
    }

    public static void print() {}

    public static void println() {
        out().println();
    }

    public static void print(Object value) {
        out().print(value);
    }

    public static void println(Object value) {
        out().println(value);
    }

    public static void print(boolean value) {
        out().print(value);
    }

    public static void println(boolean value) {
        out().println(value);
    }

    public static void print(char value) {
        out().print(value);
    }

    public static void println(char value) {
        out().println(value);
    }

    public static void print(double value) {
        out().print(value);
    }

    public static void println(double value) {
        out().println(value);
    }

    public static void print(float value) {
        out().print(value);
    }

    public static void println(float value) {
        out().println(value);
    }

    public static void print(int value) {
        out().print(value);
    }

    public static void println(int value) {
        out().println(value);
    }

    public static void print(long value) {
        out().print(value);
    }

    public static void println(long value) {
        out().println(value);
    }

    public static void print(short value) {
        out().print(value);
    }

    public static void println(short value) {
        out().println(value);
    }

    public static void print(byte value) {
        out().print(value);
    }

    public static void println(byte value) {
        out().println(value);
    }

    public static void printf(String format, Object... args) {
        printf(Locale.US, format, args);
    }

    public static void printf(Locale locale, String format, Object... args) {
        out().format(locale, format, args);
    }

    public static void close() {
        out().close();
    }
}
