import java.util.Random;

public class EvenCount {
    public static void main(String[] args) {
        Random random = new Random();
        int[] values = new int[40];
        for (int i = 0; i < values.length; i++) {
            values[i] = 10 + random.nextInt(90);
        }
        System.out.println("Even values: " + countEven(values));
    }

    static int countEven(int[] values) {
        int count = 0;
        for (int value : values) {
            if (value % 2 == 0) {
                count++;
            }
        }
        return count;
    }

    static int countOdd(int[] values) {
        return values.length - countEven(values);
    }
}
