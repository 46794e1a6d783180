package fairmark.runtime;

import java.awt.Component;
import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Joins {@code System.console()} and Swing's dialogs to the transcript. */
public final class ConsoleAndDialogs {
    private static Console console;

    private ConsoleAndDialogs() {}

    /** A console cannot be constructed, so this is an empty shell whose methods are redirected here. */
    public static Console console() throws ReflectiveOperationException {
        if (console == null) {
            Object unsafe = JdkState.unsafe();
            console = (Console) unsafe.getClass().getMethod("allocateInstance", Class.class).invoke(unsafe, Console.class);
        }
        return console;
    }

    public static String readLine(Console shell) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int next = Terminal.STDIN.read(); next != '\n'; next = Terminal.STDIN.read()) {
                if (next < 0) {
                    return line.size() == 0 ? null : line.toString(StandardCharsets.UTF_8);
                }
                line.write(next);
            }
        } catch (IOException closed) {
            throw new IOError(closed);
        }
        return line.toString(StandardCharsets.UTF_8);
    }

    public static String readLine(Console shell, String format, Object[] args) {
        return readLine(format(shell, format, args));
    }

    public static char[] readPassword(Console shell) {
        String line = readLine(shell);
        return line == null ? null : line.toCharArray();
    }

    public static char[] readPassword(Console shell, String format, Object[] args) {
        return readPassword(format(shell, format, args));
    }

    public static Charset charset(Console shell) {
        return StandardCharsets.UTF_8;
    }

    public static boolean isTerminal(Console shell) {
        return true;
    }

    public static Console format(Console shell, String format, Object[] args) {
        Terminal.STDOUT.format(format, args);
        return shell;
    }

    public static Console printf(Console shell, String format, Object[] args) {
        return format(shell, format, args);
    }

    public static void flush(Console shell) {}

    public static PrintWriter writer(Console shell) {
        return new PrintWriter(Terminal.STDOUT, true, StandardCharsets.UTF_8);
    }

    public static Reader reader(Console shell) {
        return new InputStreamReader(Terminal.STDIN, StandardCharsets.UTF_8);
    }

    public static String showInputDialog(Object message) {
        Terminal.STDOUT.print(message);
        return readLine(null);
    }

    public static String showInputDialog(Component parent, Object message) {
        return showInputDialog(message);
    }

    public static String showInputDialog(Component parent, Object message, String title, int kind) {
        return showInputDialog(message);
    }

    /** The buttons become typed words. The results are those of {@code JOptionPane}: 0 for yes and 1 for no. */
    public static int showConfirmDialog(Component parent, Object message) {
        return "yes".equals(showInputDialog(message + " (yes/no) ")) ? 0 : 1;
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int buttons) {
        return showConfirmDialog(parent, message);
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int buttons, int kind) {
        return showConfirmDialog(parent, message);
    }

    public static void showMessageDialog(Component parent, Object message) {
        Terminal.STDOUT.println(message);
    }

    public static void showMessageDialog(Component parent, Object message, String title, int kind) {
        showMessageDialog(parent, message);
    }
}
