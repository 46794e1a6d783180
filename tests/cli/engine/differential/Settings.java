import java.util.*;

public class Settings {
    public static void main(String[] args) throws Exception {
        System.out.println(System.getProperty("mine") + " " + String.format("%.1f", 0.5) + " " + TimeZone.getDefault().getID());
        System.out.println(Thread.currentThread().getName() + " " + Thread.currentThread().getPriority() + " " + Thread.interrupted());
        System.setProperty("mine", "set");
        Locale.setDefault(Locale.FRANCE);
        TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
        Thread.currentThread().setName("renamed");
        Thread.currentThread().setPriority(3);
        Thread.currentThread().interrupt();
        System.in.close();
        System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
        System.out.println("unseen");
    }
}
