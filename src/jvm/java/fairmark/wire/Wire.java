package fairmark.wire;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The channel to fairmark: big-endian messages, each after its length. The JVM ends when it closes. */
public final class Wire {
    private final FileInputStream in = new FileInputStream(FileDescriptor.in);
    private final FileOutputStream out =
            new FileOutputStream(Boolean.getBoolean("fairmark.duplex") ? FileDescriptor.in : FileDescriptor.out);
    private final byte[] incoming = new byte[8192];
    private int taken;
    private int received;
    private byte[] outgoing = new byte[1 << 16];
    private int sealed;
    private int size;

    public Packet receive() {
        return new Packet(read(new Packet(read(4)).count()));
    }

    private byte[] read(int length) {
        byte[] bytes = new byte[length];
        for (int filled = 0; filled < length; ) {
            if (taken == received) {
                refill();
            }
            int piece = Math.min(length - filled, received - taken);
            System.arraycopy(incoming, taken, bytes, filled, piece);
            taken += piece;
            filled += piece;
        }
        return bytes;
    }

    private void refill() {
        taken = 0;
        try {
            received = in.read(incoming);
        } catch (IOException closed) {
            received = -1;
        }
        if (received < 0) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Starts a message, dropping any that was left unsealed. */
    public Wire begin(int kind) {
        size = sealed;
        return count(0).tag(kind);
    }

    public Wire tag(int value) {
        if (size == outgoing.length) {
            grow(1);
        }
        outgoing[size++] = (byte) value;
        return this;
    }

    public Wire flag(boolean value) {
        return tag(value ? 1 : 0);
    }

    public Wire count(int value) {
        if (size + 4 > outgoing.length) {
            grow(4);
        }
        put(size, value);
        size += 4;
        return this;
    }

    public Wire whole(long value) {
        return count((int) (value >> 32)).count((int) value);
    }

    public Wire real(double value) {
        return whole(Double.doubleToRawLongBits(value));
    }

    public Wire bytes(byte[] bytes, int from, int length) {
        count(length);
        if (size + length > outgoing.length) {
            grow(length);
        }
        System.arraycopy(bytes, from, outgoing, size, length);
        size += length;
        return this;
    }

    public Wire text(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return bytes(bytes, 0, bytes.length);
    }

    /** Ends the message, and says how many bytes are waiting to be sent. */
    public int seal() {
        put(sealed, size - sealed - 4);
        sealed = size;
        return sealed;
    }

    public void flush() {
        try {
            out.write(outgoing, 0, sealed);
        } catch (IOException closed) {
            Runtime.getRuntime().halt(0);
        }
        sealed = 0;
        size = 0;
    }

    public void send() {
        seal();
        flush();
    }

    private void put(int at, int value) {
        outgoing[at] = (byte) (value >> 24);
        outgoing[at + 1] = (byte) (value >> 16);
        outgoing[at + 2] = (byte) (value >> 8);
        outgoing[at + 3] = (byte) value;
    }

    private void grow(int length) {
        outgoing = Arrays.copyOf(outgoing, Math.max(size + length + 4096, outgoing.length * 2));
    }
}
