package fairmark.runtime;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;

/** {@code System.out} and {@code System.err}. They write straight to the transcript, past the JDK's encoders. */
final class Screen extends PrintStream {
    private static final byte[] LINE_END = {'\n'};

    private final int stream;
    private boolean closed;
    /** The first half of a character that is being printed one {@code char} at a time. */
    private String half;

    Screen(int stream) {
        super(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        this.stream = stream;
    }

    void reopen() {
        closed = false;
        half = null;
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        Objects.checkFromIndexSize(from, length, bytes.length);
        if (!closed && length > 0) {
            Terminal.append(stream, bytes, from, length);
        }
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void print(String value) {
        String text = half == null ? String.valueOf(value) : half + value;
        half = text.length() == 1 && Character.isHighSurrogate(text.charAt(0)) ? text : null;
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (!closed && half == null && bytes.length > 0) {
            Terminal.append(stream, bytes, 0, bytes.length);
        }
    }

    @Override
    public void println() {
        write(LINE_END, 0, 1);
    }

    @Override
    public synchronized void println(String value) {
        print(value);
        println();
    }

    @Override
    public void print(boolean value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(boolean value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(char value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(char value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(int value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(int value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(long value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(long value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(float value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(float value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(double value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(double value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(char[] value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(char[] value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(Object value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(Object value) {
        println(String.valueOf(value));
    }

    @Override
    public PrintStream format(String format, Object... args) {
        return format(Locale.getDefault(Locale.Category.FORMAT), format, args);
    }

    @Override
    public synchronized PrintStream format(Locale locale, String format, Object... args) {
        String quick = Locale.US.equals(locale) ? QuickFormat.apply(format, args) : null;
        if (quick != null) {
            print(quick);
        } else {
            new Formatter((Appendable) this, locale).format(format, args);
        }
        return this;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        closed = true;
    }
}
