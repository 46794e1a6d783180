// Sample Student
// November 10, 2025
// Average number of cards to collect all M, over many trials.
// Java 17
public class OneOfEach2_SS {
    public static void main(String[] args) {
        int m = Integer.parseInt(args[0]);
        int trials = Integer.parseInt(args[1]);
        long cards = 0;
        for (int t = 0; t < trials; t++) {
            boolean[] seen = new boolean[m];
            int left = m;
            while (left > 0) {
                int r = (int) (Math.random() * m);
                cards++;
                if (!seen[r]) {
                    seen[r] = true;
                    left--;
                }
            }
        }
        System.out.println(cards / trials);
    }
}
