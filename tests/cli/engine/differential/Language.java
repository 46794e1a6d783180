import java.util.*;

public class Language {
    sealed interface Shape permits Square, Dot {}

    record Square(int side) implements Shape {}

    record Dot() implements Shape {}

    public static void main(String[] args) throws Exception {
        Shape shape = new Square(3);
        String kind = switch (shape.getClass().getSimpleName()) {
            case "Square" -> """
                four
                  sides""";
            default -> "none";
        };
        outer:
        for (int i = 0; ; i++) {
            for (long j = 0; j < 3; j++) {
                if (i * j == 4) break outer;
                System.out.print(i + "" + j + ' ');
            }
        }
        System.out.println(kind + shape + (shape instanceof Square square && square.side() > 2) + shape.hashCode());
        Map<String, Integer> lengths = new HashMap<>();
        List.of("pear", "fig", "plum").forEach(word -> lengths.merge(word, word.length(), Integer::sum));
        System.out.println(lengths + " " + java.util.stream.IntStream.range(0, 1000).parallel().sum());
    }
}
