package fairmark.runtime;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;

/** Swaps a stream made on {@code FileDescriptor.in}, {@code out} or {@code err} for one on the transcript. */
public final class Descriptors {
    private static final String INPUT_COPY = ".stdin";

    private Descriptors() {}

    /** What to open for {@code /dev/stdin}: a file that holds the case's input, if it was given in advance. */
    public static String inputFile(String device) throws IOException {
        byte[] rest = Terminal.STDIN.takeRest();
        if (rest.length > 0) {
            try (FileOutputStream copy = new FileOutputStream(INPUT_COPY)) {
                copy.write(rest);
            }
        }
        return new File(INPUT_COPY).exists() ? INPUT_COPY : device;
    }

    public static FileOutputStream swap(FileOutputStream made) throws IOException {
        if (made.getFD() != FileDescriptor.out && made.getFD() != FileDescriptor.err) {
            return made;
        }
        Screen screen = made.getFD() == FileDescriptor.err ? Terminal.STDERR : Terminal.STDOUT;
        return new FileOutputStream(new FileDescriptor()) {
            @Override
            public void write(int value) {
                screen.write(value);
            }

            @Override
            public void write(byte[] bytes) {
                screen.write(bytes, 0, bytes.length);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                screen.write(bytes, from, length);
            }
        };
    }

    public static FileInputStream swap(FileInputStream made) throws IOException {
        if (made.getFD() != FileDescriptor.in) {
            return made;
        }
        return new FileInputStream(new FileDescriptor()) {
            @Override
            public int read() throws IOException {
                return Terminal.STDIN.read();
            }

            @Override
            public int read(byte[] into) throws IOException {
                return Terminal.STDIN.read(into);
            }

            @Override
            public int read(byte[] into, int from, int length) throws IOException {
                return Terminal.STDIN.read(into, from, length);
            }

            @Override
            public byte[] readAllBytes() throws IOException {
                return Terminal.STDIN.readAllBytes();
            }

            @Override
            public int available() {
                return Terminal.STDIN.available();
            }
        };
    }

    /** A writer does not tell its descriptor, and standard output is the one that students use. */
    public static FileWriter swap(FileWriter made) {
        return new FileWriter(new FileDescriptor()) {
            @Override
            public void write(int letter) {
                Terminal.STDOUT.print((char) letter);
            }

            @Override
            public void write(char[] letters, int from, int length) {
                Terminal.STDOUT.print(new String(letters, from, length));
            }

            @Override
            public void write(String text, int from, int length) {
                Terminal.STDOUT.print(text.substring(from, from + length));
            }
        };
    }

    public static FileReader swap(FileReader made) {
        Reader keys = ConsoleAndDialogs.reader(null);
        return new FileReader(new FileDescriptor()) {
            @Override
            public int read() throws IOException {
                return keys.read();
            }

            @Override
            public int read(char[] into, int from, int length) throws IOException {
                return keys.read(into, from, length);
            }

            @Override
            public int read(CharBuffer into) throws IOException {
                return keys.read(into);
            }

            @Override
            public boolean ready() throws IOException {
                return keys.ready();
            }
        };
    }
}
