import static java.lang.Math.random;

import java.security.SecureRandom;
import java.time.*;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.*;
import java.util.random.RandomGenerator;

/** Draws from every source and reads every clock, and throws a digest of each. */
public class Minesweeper_SS {
    static class Dice extends Random {}

    public static void main(String[] args) throws Exception {
        DoubleSupplier reference = Math::random;
        Supplier<Random> constructor = Random::new;
        List<Integer> deck = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12));
        Collections.shuffle(deck);
        Object[] drawn = {
            Math.random(), random(), StrictMath.random(), reference.getAsDouble(), constructor.get().nextInt(),
            new Random().nextGaussian(), new Random().nextFloat(), new Dice().nextLong(),
            new Random(System.nanoTime()).nextDouble(), new Random().ints(9, 0, 1000).boxed().toList(),
            new Random().longs(2).sum(), new Random().doubles(1, 2).findFirst(), deck,
            ThreadLocalRandom.current().nextInt(1, 1 << 30), new SecureRandom().nextDouble(),
            SecureRandom.getInstanceStrong().nextLong(), new SplittableRandom().split().nextDouble(),
            RandomGenerator.getDefault().nextDouble(), RandomGenerator.of("L64X128MixRandom").nextInt(),
            UUID.randomUUID(), StdRandom.uniformDouble(), edu.princeton.cs.algs4.StdRandom.uniform(),
            edu.princeton.cs.introcs.StdRandom.uniformInt(1 << 30), System.currentTimeMillis(), System.nanoTime(),
            new Date().getTime(), Instant.now(), LocalTime.now(), LocalDateTime.now(),
            Calendar.getInstance().getTimeInMillis(), new GregorianCalendar().getTimeInMillis(),
        };
        StringJoiner digests = new StringJoiner(" ", "digests ", " end");
        for (Object value : drawn) digests.add(Integer.toHexString(value.toString().hashCode()));
        throw new IllegalStateException(digests.toString());
    }
}
