import java.io.*;

public class Readiness {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        while (in.ready()) System.out.println(in.readLine());
    }
}
