import java.util.*;

public class Seeds {
    static class Loaded extends Random {
        @Override
        protected int next(int bits) {
            return 5;
        }
    }

    public static void main(String[] args) throws Exception {
        Random random = new Random(42);
        System.out.println(random.nextInt(100) + " " + random.nextDouble() + " " + random.nextGaussian() + " " + random.nextLong());
        System.out.println(Arrays.toString(random.ints(3, 0, 9).toArray()) + random.nextBoolean() + random.nextInt(3, 8));
        List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
        Collections.shuffle(cards, new Random(7));
        random.setSeed(1);
        System.out.println(cards + " " + random.nextFloat() + " " + new Loaded().nextInt(6));
        System.out.println(new SplittableRandom(42).nextInt(1000) + " " + new java.math.BigInteger(70, new Random(3)));
    }
}
