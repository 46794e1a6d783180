package fairmark.runtime;

import fairmark.canvas.Canvas;
import fairmark.wire.Packet;
import fairmark.wire.Wire;
import java.io.PrintStream;
import java.util.Arrays;

/** The transcript: both output streams and the input, in the order in which they happened. */
final class Terminal {
    static final int OUT = 0;
    static final int ERR = 1;
    static final int IN = 2;

    private static final int LINE_REPLY = 0;
    private static final int STOP_REPLY = 2;
    private static final int STACK_RESERVE = 64;
    /** They share the student's heap. The last one stands for all later text. */
    private static final int MOST_MARKS = 1 << 17;

    private static final PrintStream REAL_ERR = System.err;
    /** The same objects serve every case, because the JDK's own classes keep hold of them. */
    static final Screen STDOUT = new Screen(OUT);
    static final Screen STDERR = new Screen(ERR);
    static final Keyboard STDIN = new Keyboard();

    private static byte[] text = new byte[1 << 14];
    private static int size;
    /** For each piece of the text, its stream and where it starts. */
    private static int[] pieces = new int[64];
    private static int pieceCount;
    /** For each origin, where its text starts, its print, its site and its kind. */
    private static int[] marks = new int[64];
    private static int markCount;
    private static int room;

    private Terminal() {}

    static void open(byte[] input) {
        STDOUT.reopen();
        STDERR.reopen();
        STDIN.reopen(input);
        System.setOut(STDOUT);
        System.setErr(STDERR);
        System.setIn(STDIN);
    }

    static void start() {
        room = Run.outputLimit;
    }

    /** Tells fairmark of a fault in the runtime itself. */
    static void complain(Throwable error) {
        error.printStackTrace(REAL_ERR);
    }

    static void append(int stream, byte[] bytes, int from, int length) {
        append(stream, bytes, from, length, Origins.on && stream != IN ? Origins.of(bytes, length) : null);
    }

    /** Adds text in UTF-8, with its origins if they are wanted. */
    static void append(int stream, byte[] bytes, int from, int length, Origins.Pieces origins) {
        int kept = stream == IN ? length : Math.min(length, room);
        synchronized (Terminal.class) {
            if (Run.ending != Run.RETURNED) {
                throw RunEnded.INSTANCE;
            }
            if (size + kept > text.length) {
                text = Arrays.copyOf(text, Math.max(size + kept, text.length * 2));
            }
            if (pieceCount == 0 || pieces[pieceCount - 2] != stream || stream == IN) {
                if (pieceCount == pieces.length) {
                    pieces = Arrays.copyOf(pieces, pieceCount * 2);
                }
                pieces[pieceCount++] = stream;
                pieces[pieceCount++] = size;
            }
            System.arraycopy(bytes, from, text, size, kept);
            if (origins != null) {
                mark(origins, size + kept);
            }
            size += kept;
            room = stream == IN ? room : Math.max(0, room - kept);
        }
        if (kept < length) {
            throw Run.halt(Run.OUTPUT);
        }
    }

    /** Notes where each piece of the newest text starts, in bytes and not in {@code char}s. */
    private static void mark(Origins.Pieces origins, int end) {
        int at = size;
        int chars = 0;
        for (int i = 0; i < 3 * origins.count; i += 3) {
            while (at < end && (chars < origins.fields[i] || (text[at] & 0xc0) == 0x80)) {
                int next = text[at++] & 0xff;
                chars += next >= 0xf0 ? 2 : (next & 0xc0) == 0x80 ? 0 : 1;
            }
            if (at < end && markCount < 4 * MOST_MARKS) {
                if (markCount == marks.length) {
                    marks = Arrays.copyOf(marks, markCount * 2);
                }
                marks[markCount++] = at;
                marks[markCount++] = Origins.print;
                marks[markCount++] = origins.fields[i + 1];
                marks[markCount++] = markCount == 4 * MOST_MARKS ? Origins.TEXT : origins.fields[i + 2];
            }
        }
    }

    static synchronized void drain(Wire wire) {
        int mark = 0;
        wire.count(pieceCount / 2);
        for (int i = 0; i < pieceCount; i += 2) {
            int end = i + 2 < pieceCount ? pieces[i + 3] : size;
            wire.tag(pieces[i]).bytes(text, pieces[i + 1], end - pieces[i + 1]);
            for (; mark < markCount && marks[mark] < end; mark += 4) {
                wire.flag(true).count(marks[mark] - pieces[i + 1]).count(marks[mark + 1]).count(marks[mark + 2]).tag(marks[mark + 3]);
            }
            wire.flag(false);
        }
        markCount = 0;
        pieceCount = 0;
        size = 0;
    }

    /** Tells the grader that the program waits, and gives the line that it types, or null at the end. */
    static byte[] ask() {
        Canvas.settle();
        needStack();
        synchronized (Runner.WIRE) {
            if (!Run.isLive()) {
                throw RunEnded.INSTANCE;
            }
            Wire wire = Runner.WIRE.begin(Run.WAITING_MESSAGE);
            drain(wire);
            wire.text(Hooks.siteMethod).count(Hooks.siteLine).whole(Draws.position).send();
            Packet reply = wire.receive();
            int kind = reply.tag();
            if (kind == STOP_REPLY) {
                throw Run.halt(Run.STOPPED);
            }
            return kind == LINE_REPLY ? reply.bytes() : null;
        }
    }

    /** Overflows the stack now, if it is going to, and not halfway through a message. */
    static void needStack() {
        descend(STACK_RESERVE);
    }

    private static int descend(int depth) {
        return depth == 0 ? 0 : descend(depth - 1) + 1;
    }
}
