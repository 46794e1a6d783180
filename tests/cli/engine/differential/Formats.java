import java.util.*;

public class Formats {
    public static void main(String[] args) throws Exception {
        System.out.printf("%5d|%-5d|%05d|%,d|%x|%8.3f|%e|%s|%10s|%c|%b|%%%n", 42, 42, -42, 1234567, 255, Math.PI, 1e-4, null, "é", 'x', true);
        System.out.printf(Locale.GERMANY, "%,.2f %2$s %1$.0f%n", 1234.5, List.of(1));
        System.out.println(0.1f + 0.2f + " " + (0.1 + 0.2) + " " + 1e21 + " " + (char) ('a' + 1) + Long.MIN_VALUE);
        System.out.print(new char[] {'h', 'i'});
        "\uD83D\uDE00".chars().forEach(half -> System.out.print((char) half));
        System.out.write('\n');
        System.out.append("tail").append('!').println();
        try {
            System.out.printf("before %d", "text");
        } catch (IllegalFormatException wrong) {
            System.out.println(wrong.getMessage());
        }
    }
}
