package fairmark.wire;

import java.nio.charset.StandardCharsets;

/** A message from fairmark, read field by field. */
public final class Packet {
    private final byte[] bytes;
    private int at;

    Packet(byte[] bytes) {
        this.bytes = bytes;
    }

    public int tag() {
        return bytes[at++] & 0xff;
    }

    public boolean flag() {
        return tag() != 0;
    }

    public int count() {
        int from = at;
        at += 4;
        return bytes[from] << 24 | (bytes[from + 1] & 0xff) << 16 | (bytes[from + 2] & 0xff) << 8 | bytes[from + 3] & 0xff;
    }

    public long whole() {
        return (long) count() << 32 | count() & 0xffffffffL;
    }

    public double real() {
        return Double.longBitsToDouble(whole());
    }

    public byte[] bytes() {
        byte[] copy = new byte[count()];
        System.arraycopy(bytes, at, copy, 0, copy.length);
        at += copy.length;
        return copy;
    }

    public String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    public String[] texts() {
        String[] texts = new String[count()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = text();
        }
        return texts;
    }
}
