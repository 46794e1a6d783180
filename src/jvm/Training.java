import java.awt.Color;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.text.DecimalFormat;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Uses what students' programs use, so that the class-data archives hold it. It solves no assignment. */
final class Training {
    enum Mood { CALM, BUSY }

    record Pair(int left, int right) {}

    final class Link {
        int value;
        Link next;
    }

    private final Link head = new Link();
    private final int[][] table = new int[2][3];
    private final Queue<Link> queue = new LinkedList<>(Set.of(head));

    public static void main(String[] args) throws IOException, InterruptedException {
        Scanner scanner = new Scanner(System.in);
        int size = scanner.nextInt() + (int) scanner.nextDouble() + scanner.next().length() + scanner.nextLine().length();
        size += scanner.hasNextInt() ? Integer.parseInt(scanner.nextLine().trim().toLowerCase().split("\\s+")[0]) : 0;
        size += (int) Double.parseDouble(new BufferedReader(new InputStreamReader(System.in)).readLine());
        size += fairmark.std.StdIn.readInt() + (int) scanner.nextLong() + (int) scanner.nextFloat();
        int[] values = new int[size];
        for (int i = 0; i < values.length; i++) {
            values[i] = (int) (Math.random() * 9) + new Random().nextInt(9) + ThreadLocalRandom.current().nextInt(1, 9);
            values[i] += fairmark.std.StdRandom.uniformInt(9) + new Random(System.nanoTime()).nextInt(9);
        }
        Arrays.sort(values);
        printing(values);
        collections(values);
        fairmark.canvas.Canvas.settle();
        Thread.sleep(1);
        try {
            new Training().fail(values);
        } catch (ArrayIndexOutOfBoundsException expected) {
            expected.printStackTrace();
        }
        System.exit(0);
    }

    private static void printing(int[] values) {
        System.out.printf("%3d %-4s %c%n", values[0], "a", 'b');
        System.out.printf("%.2f %02d %,d %b%n", 1.5, 2, 3000, true);
        System.out.println(Arrays.toString(values) + String.format("%5s", 0.25) + "-".repeat(3) + new Pair(1, 2) + Color.RED);
        System.err.println(new DecimalFormat("#.##").format(2.0 / 3) + Math.round(0.5));
        fairmark.std.StdOut.println(new StringBuilder().append(1.0f).append(Mood.CALM).reverse());
        switch (Mood.values()[values[0] % 2]) {
            case CALM -> System.out.print("calm");
            default -> System.out.print(switch (String.valueOf(values[0])) {
                case "1" -> 'a';
                default -> 'b';
            });
        }
    }

    private static void collections(int[] values) {
        List<Integer> list = new ArrayList<>();
        Map<Integer, List<Integer>> map = new TreeMap<>();
        Deque<Pair> deque = new ArrayDeque<>();
        Stack<int[]> stack = new Stack<>();
        for (int value : values) {
            list.add(value);
            map.computeIfAbsent(value, key -> new ArrayList<>()).add(value);
            deque.push(new Pair(value, value));
            stack.push(values.clone());
        }
        Collections.shuffle(list);
        list.sort(Comparator.naturalOrder());
        System.out.println(new HashSet<>(deque).size() + " " + Collections.max(list) + new HashMap<>(map) + stack.pop().length);
        System.out.println(IntStream.range(0, 3).mapToObj(String::valueOf).collect(Collectors.joining(" ")));
        System.out.println(Arrays.stream(new Random().ints(3, 1, 9).toArray()).filter(value -> value > 0).max().getAsInt());
        System.out.println(list.stream().mapToInt(Integer::intValue).average().orElse(0));
    }

    int fail(int[] values) {
        return values[values.length] + table.length + queue.size();
    }
}
