package fairmark.std;

import fairmark.runtime.Scanner;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.InputMismatchException;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;

/** Stands in for Princeton's class of this name. */
public class StdIn {
    private static Scanner scanner;

    protected StdIn() {}

    /** Forgets the last case's input. */
    public static void reset() {
        scanner = null;
    }

    private static Scanner scanner() {
        if (scanner == null) {
            scanner = new Scanner(System.in, StandardCharsets.UTF_8).useLocale(Locale.US);
        }
        return scanner;
    }

    public static boolean isEmpty() {
        return !scanner().hasNext();
    }

    public static boolean hasNextLine() {
        return scanner().hasNextLine();
    }

    public static boolean hasNextChar() {
        return hasNextLine();
    }

    public static String readLine() {
        return hasNextLine() ? scanner().nextLine() : null;
    }

    public static char readChar() {
        String letter = scanner().findWithinHorizon("(?s).", 1);
        if (letter == null) {
            throw new NoSuchElementException("the input has no more characters");
        }
        return letter.charAt(0);
    }

    public static String readString() {
        return scanner().next();
    }

    public static int readInt() {
        return scanner().nextInt();
    }

    public static long readLong() {
        return scanner().nextLong();
    }

    public static short readShort() {
        return scanner().nextShort();
    }

    public static byte readByte() {
        return scanner().nextByte();
    }

    public static double readDouble() {
        return scanner().nextDouble();
    }

    public static float readFloat() {
        return scanner().nextFloat();
    }

    public static boolean readBoolean() {
        String word = readString();
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw new InputMismatchException(word + " is not true or false");
        };
    }

    public static String readAll() {
        String rest = scanner().findWithinHorizon("(?s).+", 0);
        return rest == null ? "" : rest;
    }

    public static String[] readAllStrings() {
        String rest = readAll().strip();
        return rest.isEmpty() ? new String[0] : rest.split("\\p{javaWhitespace}+");
    }

    public static String[] readAllLines() {
        List<String> lines = new ArrayList<>();
        while (hasNextLine()) {
            lines.add(readLine());
        }
        return lines.toArray(new String[0]);
    }

    public static int[] readAllInts() {
        return Arrays.stream(readAllStrings()).mapToInt(Integer::parseInt).toArray();
    }

    public static long[] readAllLongs() {
        return Arrays.stream(readAllStrings()).mapToLong(Long::parseLong).toArray();
    }

    public static double[] readAllDoubles() {
        return Arrays.stream(readAllStrings()).mapToDouble(Double::parseDouble).toArray();
    }

    public static int[] readInts() {
        return readAllInts();
    }

    public static double[] readDoubles() {
        return readAllDoubles();
    }

    public static String[] readStrings() {
        return readAllStrings();
    }
}
