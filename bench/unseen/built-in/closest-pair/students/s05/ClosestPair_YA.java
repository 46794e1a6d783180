/**
 * Lists the consecutive pair (or pairs) with the smallest gap.
 *
 * @author Sample Student
 * @version Java 17, 2025-11-14
 */
public class ClosestPair_YA {
    public static void main(String[] args) {
        int[] nums = new int[100];
        int[] gaps = new int[99];
        System.out.println("*** Closest Pair Finder ***");
        System.out.println("Generating 100 numbers (1-1000)...");
        for (int i = 0; i < 100; i++) nums[i] = (int) (1000 * Math.random()) + 1;

        int least = 1000;
        for (int i = 0; i < 99; i++) {
            gaps[i] = Math.abs(nums[i + 1] - nums[i]);
            least = Math.min(least, gaps[i]);
        }
        // there can be a tie
        for (int i = 0; i < 99; i++) {
            if (gaps[i] == least) {
                System.out.println(nums[i] + " and " + nums[i + 1] + " differ by only " + least);
            }
        }
    }
}
