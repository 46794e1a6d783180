/*
 * Author: Sample Student
 * Description: Counts ten grades and draws their distribution.
 * Date: 11/24/2025
 * Java version: 17
 */
public class BarGraph {
    // makes a bar with n stars
    static String bar(int n) {
        StringBuilder sb = new StringBuilder();
        while (sb.length() < n) sb.append('*');
        return sb.toString();
    }

    public static void main(String[] args) {
        int[] grades = {85, 72, 100, 91, 68, 88, 79, 83, 95, 80};
        int[] buckets = new int[11];
        for (int g : grades) buckets[g / 10]++;

        System.out.println("Grade distribution:");
        for (int low = 0; low < 100; low += 10) {
            System.out.printf("    %02d-%02d: %s%n", low, low + 9, bar(buckets[low / 10]));
        }
        System.out.printf("      100: %s%n", bar(buckets[10]));
    }
}
