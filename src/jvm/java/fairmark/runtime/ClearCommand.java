package fairmark.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/** Lets a program clear its screen with {@code clear} or {@code cls}. Any other command meets the jail. */
public final class ClearCommand {
    private ClearCommand() {}

    public static Process start(ProcessBuilder builder) throws IOException {
        return clears(builder.command()) ? new Cleared() : builder.start();
    }

    public static Process exec(Runtime runtime, String[] command) throws IOException {
        return start(new ProcessBuilder(Arrays.asList(command)));
    }

    public static Process exec(Runtime runtime, String command) throws IOException {
        return exec(runtime, command.trim().split("\\s+"));
    }

    private static boolean clears(List<String> command) {
        return !command.isEmpty() && command.get(command.size() - 1).matches("(?i)(.*[/ ])?(clear|cls)");
    }

    private static final class Cleared extends Process {
        @Override
        public OutputStream getOutputStream() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }
}
