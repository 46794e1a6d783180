package homework;

// Sample Student
// November 26, 2025
// Lists 100 random numbers and gives their average.
// Java 17
import java.text.DecimalFormat;
import java.util.Arrays;

public class AverageArray_ZY {
    public static void main(String[] args) {
        int min = 1, max = 1000;
        int[] vals = new int[100];
        System.out.println("Welcome to the Average Machine 3000");
        for (int i = 0; i < vals.length; i++) {
            vals[i] = min + (int) (Math.random() * (max - min + 1));
            System.out.println("vals[" + i + "] = " + vals[i]);
        }
        double avg = Arrays.stream(vals).average().getAsDouble();
        System.out.println("On average that is about " + new DecimalFormat("0.0").format(avg) + ".");
        System.out.println("Bye!");
    }
}
