package fairmark.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;

/** {@code System.in}. Like a terminal it gives one line a read, so a second reader misses nothing. */
final class Keyboard extends InputStream {
    private byte[] typed;
    private int at;
    private int lineEnd;
    private boolean ended;
    private boolean closed;

    synchronized void reopen(byte[] input) {
        typed = input;
        at = 0;
        lineEnd = 0;
        ended = false;
        closed = false;
        Hooks.siteMethod = "";
    }

    @Override
    public synchronized int read() throws IOException {
        return hasLine() ? typed[at++] & 0xff : -1;
    }

    @Override
    public synchronized int read(byte[] into, int from, int length) throws IOException {
        Objects.checkFromIndexSize(from, length, into.length);
        if (length == 0) {
            return 0;
        }
        if (!hasLine()) {
            return -1;
        }
        int given = Math.min(length, lineEnd - at);
        System.arraycopy(typed, at, into, from, given);
        at += given;
        return given;
    }

    /** The program is told of all its input. The JDK's readers are told of one line, or the first would take the rest. */
    @Override
    public synchronized int available() {
        boolean programAsks = Hooks.siteMethod.equals("ready") || Hooks.siteMethod.equals("available");
        return programAsks ? typed.length - at : restOfLine();
    }

    synchronized int restOfLine() {
        return lineEnd - at;
    }

    /** Takes what is left of the input that the case gave in advance. */
    synchronized byte[] takeRest() {
        if (lineEnd < typed.length) {
            Terminal.append(Terminal.IN, typed, lineEnd, typed.length - lineEnd);
        }
        byte[] rest = Arrays.copyOfRange(typed, at, typed.length);
        at = typed.length;
        lineEnd = at;
        return rest;
    }

    @Override
    public void close() {
        closed = true;
    }

    private boolean hasLine() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
        if (at < lineEnd) {
            return true;
        }
        if (at < typed.length) {
            do {
                lineEnd++;
            } while (lineEnd < typed.length && typed[lineEnd - 1] != '\n');
            Terminal.append(Terminal.IN, typed, at, lineEnd - at);
            return true;
        }
        byte[] line = ended ? null : Terminal.ask();
        ended = line == null;
        if (!ended) {
            typed = line;
            at = 0;
            lineEnd = line.length;
        }
        return !ended;
    }
}
