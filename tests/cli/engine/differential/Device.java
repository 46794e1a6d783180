import java.io.*;

public class Device {
    public static void main(String[] args) throws Exception {
        try (PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter(FileDescriptor.out)))) {
            StreamTokenizer words = new StreamTokenizer(File.separator.equals("/") ? new FileReader("/dev/stdin") : new InputStreamReader(System.in));
            while (words.nextToken() != StreamTokenizer.TT_EOF) out.println(words.sval + " " + words.nval);
        }
    }
}
