// Sample Student - bar graph of grades
public class BarGraph {
    public static void main(String[] args) {
        String[] ranges = {"00-09", "10-19", "20-29", "30-39", "40-49", "50-59",
                           "60-69", "70-79", "80-89", "90-99", "100"};
        int[] students = {0, 0, 0, 0, 0, 0, 1, 2, 4, 2, 1};
        System.out.println("Grade distribution:");
        for (int i = 0; i < ranges.length; i++) {
            System.out.println(ranges[i] + ": " + "*".repeat(students[i]));
        }
    }
}
