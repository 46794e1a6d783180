package edu.princeton.cs.algs4;

import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Stands in for Princeton's class of this name: it prints to standard output, a stream or a file. */
public class Out {
    private final PrintStream out;

    public Out() {
        out = System.out;
    }

    public Out(OutputStream stream) {
        out = new PrintStream(stream, true, StandardCharsets.UTF_8);
    }

    public Out(String file) {
        this(create(file));
    }

    private static OutputStream create(String file) {
        try {
            return new FileOutputStream(file);
        } catch (FileNotFoundException failure) {
            throw new IllegalArgumentException("could not create " + file, failure);
        }
    }

    public void print() {}

    public void println() {
        out.println();
    }

    public void print(Object value) {
        out.print(value);
    }

    public void println(Object value) {
        out.println(value);
    }

    public void print(boolean value) {
        out.print(value);
    }

    public void println(boolean value) {
        out.println(value);
    }

    public void print(char value) {
        out.print(value);
    }

    public void println(char value) {
        out.println(value);
    }

    public void print(double value) {
        out.print(value);
    }

    public void println(double value) {
        out.println(value);
    }

    public void print(float value) {
        out.print(value);
    }

    public void println(float value) {
        out.println(value);
    }

    public void print(int value) {
        out.print(value);
    }

    public void println(int value) {
        out.println(value);
    }

    public void print(long value) {
        out.print(value);
    }

    public void println(long value) {
        out.println(value);
    }

    public void print(byte value) {
        out.print(value);
    }

    public void println(byte value) {
        out.println(value);
    }

    public void printf(String format, Object... args) {
        printf(Locale.US, format, args);
    }

    public void printf(Locale locale, String format, Object... args) {
        out.format(locale, format, args);
    }

    public void close() {
        out.close();
    }
}
