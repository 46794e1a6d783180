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
        show(value, value);
    }

    /** Prints a text, which takes its pieces from the {@code source}. */
    private void show(String value, Object source) {
        String text = half == null ? String.valueOf(value) : half + value;
        half = text.length() == 1 && Character.isHighSurrogate(text.charAt(0)) ? text : null;
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (!closed && half == null && bytes.length > 0) {
            Terminal.append(stream, bytes, 0, bytes.length, Origins.on ? Origins.of(source, text.length()) : null);
        }
    }

    @Override
    public void println() {
        if (!closed) {
            Terminal.append(stream, LINE_END, 0, 1);
        }
    }

    @Override
    public void println(String value) {
        showLine(value, value);
    }

    private synchronized void showLine(String value, Object source) {
        show(value, source);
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
        show(String.valueOf(value), value);
    }

    @Override
    public void println(int value) {
        showLine(String.valueOf(value), value);
    }

    @Override
    public void print(long value) {
        show(String.valueOf(value), value);
    }

    @Override
    public void println(long value) {
        showLine(String.valueOf(value), value);
    }

    @Override
    public void print(float value) {
        show(String.valueOf(value), value);
    }

    @Override
    public void println(float value) {
        showLine(String.valueOf(value), value);
    }

    @Override
    public void print(double value) {
        show(String.valueOf(value), value);
    }

    @Override
    public void println(double value) {
        showLine(String.valueOf(value), value);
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
        String text = String.valueOf(value);
        show(text, Origins.source(value, text));
    }

    @Override
    public void println(Object value) {
        String text = String.valueOf(value);
        showLine(text, Origins.source(value, text));
    }

    @Override
    public PrintStream format(String format, Object... args) {
        return format(Locale.getDefault(Locale.Category.FORMAT), format, args);
    }

    @Override
    public synchronized PrintStream format(Locale locale, String format, Object... args) {
        String quick = Origins.on ? Origins.inPieces(Origins.print, locale, format, args)
                : Locale.US.equals(locale) ? QuickFormat.apply(format, args) : null;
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
