package edu.princeton.cs.algs4;

import fairmark.runtime.Scanner;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.InputMismatchException;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;

/** Stands in for Princeton's class of this name: it reads standard input, a file or a resource. */
public final class In {
    private final Scanner scanner;

    public In() {
        this(System.in);
    }

    public In(File file) {
        this(open(file));
    }

    public In(URL url) {
        this(open(url));
    }

    public In(String name) {
        this(open(name));
    }

    public In(java.util.Scanner scanner) {
        this(new Scanner(scanner));
    }

    /** A rewritten program passes our scanner for the JDK's. */
    public In(Scanner scanner) {
        this.scanner = scanner;
    }

    private In(InputStream source) {
        this(new Scanner(source, StandardCharsets.UTF_8).useLocale(Locale.US));
    }

    private static InputStream open(File file) {
        try {
            return Files.newInputStream(file.toPath());
        } catch (IOException failure) {
            throw new IllegalArgumentException("could not open " + file, failure);
        }
    }

    private static InputStream open(URL url) {
        try {
            return url.openStream();
        } catch (IOException failure) {
            throw new IllegalArgumentException("could not open " + url, failure);
        }
    }

    private static InputStream open(String name) {
        if (name == null || name.isEmpty()) {
            throw new IllegalArgumentException("the name is null or empty");
        }
        URL resource = new File(name).exists() ? null : Thread.currentThread().getContextClassLoader().getResource(name);
        return resource == null ? open(new File(name)) : open(resource);
    }

    public boolean exists() {
        return true;
    }

    public boolean isEmpty() {
        return !scanner.hasNext();
    }

    public boolean hasNextLine() {
        return scanner.hasNextLine();
    }

    public boolean hasNextChar() {
        return hasNextLine();
    }

    public String readLine() {
        return hasNextLine() ? scanner.nextLine() : null;
    }

    public char readChar() {
        String letter = scanner.findWithinHorizon("(?s).", 1);
        if (letter == null) {
            throw new NoSuchElementException("the input has no more characters");
        }
        return letter.charAt(0);
    }

    public String readString() {
        return scanner.next();
    }

    public int readInt() {
        return scanner.nextInt();
    }

    public long readLong() {
        return scanner.nextLong();
    }

    public short readShort() {
        return scanner.nextShort();
    }

    public byte readByte() {
        return scanner.nextByte();
    }

    public double readDouble() {
        return scanner.nextDouble();
    }

    public float readFloat() {
        return scanner.nextFloat();
    }

    public boolean readBoolean() {
        String word = readString();
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw new InputMismatchException(word + " is not true or false");
        };
    }

    public String readAll() {
        String rest = scanner.findWithinHorizon("(?s).+", 0);
        return rest == null ? "" : rest;
    }

    public String[] readAllStrings() {
        String rest = readAll().strip();
        return rest.isEmpty() ? new String[0] : rest.split("\\p{javaWhitespace}+");
    }

    public String[] readAllLines() {
        List<String> lines = new ArrayList<>();
        while (hasNextLine()) {
            lines.add(readLine());
        }
        return lines.toArray(new String[0]);
    }

    public int[] readAllInts() {
        return Arrays.stream(readAllStrings()).mapToInt(Integer::parseInt).toArray();
    }

    public long[] readAllLongs() {
        return Arrays.stream(readAllStrings()).mapToLong(Long::parseLong).toArray();
    }

    public double[] readAllDoubles() {
        return Arrays.stream(readAllStrings()).mapToDouble(Double::parseDouble).toArray();
    }

    public void close() {
        scanner.close();
    }

    public static int[] readInts(String name) {
        return new In(name).readAllInts();
    }

    public static double[] readDoubles(String name) {
        return new In(name).readAllDoubles();
    }

    public static String[] readStrings(String name) {
        return new In(name).readAllStrings();
    }
}
