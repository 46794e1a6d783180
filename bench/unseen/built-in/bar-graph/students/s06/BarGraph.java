// Bar graph classwork
// Sample Student
public class BarGraph {
    public static void main(String[] args) {
        int[] howMany = {0, 0, 0, 0, 0, 1, 2, 4, 2, 1, 0};
        System.out.println("Grade distribution:");
        for (int tens = 0; tens < howMany.length; tens++) {
            String name = String.format("%d0-%d9", tens, tens);
            if (tens == howMany.length - 1) name = "100";
            System.out.printf("%5s: ", name);
            for (int j = howMany[tens]; j > 0; j--) System.out.print("*");
            System.out.println();
        }
    }
}
