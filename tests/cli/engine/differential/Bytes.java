import java.io.*;

public class Bytes {
    public static void main(String[] args) throws Exception {
        System.out.println(System.in.read() + " " + new String(System.in.readNBytes(4)) + " " + System.in.readAllBytes().length + " " + System.in.read());
        PrintWriter unflushed = new PrintWriter(System.out);
        unflushed.println("lost");
    }
}
