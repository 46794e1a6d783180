package fairmark.runtime;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Locale;

/**
 * Reads plain words, numbers and lines from the keyboard. The JDK's scanner loads locale data and
 * compiles large patterns, which costs more than the rest of a run. At the first thing out of the
 * ordinary, errors included, the unread text goes to a real scanner, which answers from then on.
 */
public class QuickScanner implements Iterator<String>, Closeable {
    private static final int SAFE_INT_DIGITS = 9;

    private java.util.Scanner real;
    /** The bytes read so far, one to a char. */
    private String text = "";
    private int at;
    private int tokenEnd;
    private boolean ended;
    private boolean closed;

    QuickScanner(java.util.Scanner real) {
        this.real = real;
    }

    static boolean isQuick(InputStream source) {
        return source == Terminal.STDIN && Locale.US.equals(Locale.getDefault(Locale.Category.FORMAT));
    }

    final boolean hasReal() {
        return real != null;
    }

    final java.util.Scanner real() {
        if (real == null) {
            real = new java.util.Scanner(new Unread(text.substring(at)), StandardCharsets.UTF_8).useLocale(Locale.US);
            if (closed) {
                real.close();
            }
        }
        return real;
    }

    /** Reads another line. False at the end of input, or once the real scanner has taken over. */
    private boolean fill() {
        try {
            int first = ended ? -1 : Terminal.STDIN.read();
            ended = first < 0;
            if (ended) {
                return false;
            }
            byte[] line = new byte[1 + Terminal.STDIN.restOfLine()];
            line[0] = (byte) first;
            Terminal.STDIN.read(line, 1, line.length - 1);
            text = text.substring(at).concat(new String(line, StandardCharsets.ISO_8859_1));
            at = 0;
            for (byte letter : line) {
                if (letter < ' ' && letter != '\n' && letter != '\t') {
                    real();
                }
            }
        } catch (IOException closedByAnother) {
            real();
        }
        return real == null;
    }

    private boolean isQuick() {
        if (closed) {
            real();
        }
        return real == null;
    }

    /** The next word, without taking it; null if there is none, or if the real scanner must say. */
    private String peek() {
        for (boolean more = isQuick(); more; more = fill()) {
            int start = at;
            while (start < text.length() && text.charAt(start) <= ' ') {
                start++;
            }
            tokenEnd = start;
            while (tokenEnd < text.length() && text.charAt(tokenEnd) > ' ') {
                tokenEnd++;
            }
            if (tokenEnd > start) {
                // A word that runs to the end of the text may go on, which only the real one handles.
                if (tokenEnd < text.length()) {
                    return text.substring(start, tokenEnd);
                }
                real();
                return null;
            }
        }
        return null;
    }

    private String take(String token) {
        at = tokenEnd;
        return token;
    }

    /** Whether it is digits, perhaps after a minus sign, and perhaps with one point among them. */
    private static boolean isPlain(String token, boolean mayHavePoint) {
        if (token == null) {
            return false;
        }
        int start = token.charAt(0) == '-' ? 1 : 0;
        int point = mayHavePoint ? token.indexOf('.') : -1;
        for (int i = start; i < token.length(); i++) {
            if (i != point && (token.charAt(i) < '0' || token.charAt(i) > '9')) {
                return false;
            }
        }
        int digits = token.length() - start;
        return digits > 0 && point != token.length() - 1 && (mayHavePoint || digits <= SAFE_INT_DIGITS);
    }

    private boolean isExhausted(String token) {
        return token == null && real == null;
    }

    @Override
    public boolean hasNext() {
        String token = peek();
        return token != null || !isExhausted(token) && real().hasNext();
    }

    @Override
    public String next() {
        String token = peek();
        return token != null ? take(token) : real().next();
    }

    public boolean hasNextInt() {
        String token = peek();
        return isPlain(token, false) || !isExhausted(token) && real().hasNextInt();
    }

    public int nextInt() {
        String token = peek();
        return isPlain(token, false) ? Integer.parseInt(take(token)) : real().nextInt();
    }

    public boolean hasNextDouble() {
        String token = peek();
        return isPlain(token, true) || !isExhausted(token) && real().hasNextDouble();
    }

    public double nextDouble() {
        String token = peek();
        return isPlain(token, true) ? Double.parseDouble(take(token)) : real().nextDouble();
    }

    public boolean hasNextLine() {
        return isQuick() && (at < text.length() || fill()) || real != null && real.hasNextLine();
    }

    public String nextLine() {
        int end = isQuick() && (at < text.length() || fill()) ? text.indexOf('\n', at) : -1;
        if (end < 0) {
            return real().nextLine();
        }
        String line = text.substring(at, end);
        at = end + 1;
        return line;
    }

    @Override
    public void close() {
        if (real != null) {
            real.close();
        } else {
            closed = true;
            Terminal.STDIN.close();
        }
    }

    /** The text that was read ahead, and then the keyboard. */
    private static final class Unread extends InputStream {
        private final byte[] ahead;
        private int taken;

        Unread(String text) {
            ahead = text.getBytes(StandardCharsets.ISO_8859_1);
        }

        @Override
        public int read() throws IOException {
            return taken < ahead.length ? ahead[taken++] & 0xff : Terminal.STDIN.read();
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            if (taken == ahead.length) {
                return Terminal.STDIN.read(into, from, length);
            }
            int given = Math.min(length, ahead.length - taken);
            System.arraycopy(ahead, taken, into, from, given);
            taken += given;
            return given;
        }

        @Override
        public void close() {
            Terminal.STDIN.close();
        }
    }
}
