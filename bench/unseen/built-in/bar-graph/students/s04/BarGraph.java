public class BarGraph {
	public static void main(String[] args) {
		int counts[] = {0,0,0,0,0,0,1,2,4,2,1};
		System.out.println("Grade distribution:");
		int start = 0;
		for (int c : counts) {
			String stars = "";
			for (int k = 0; k < c; k++) stars += "*";
			System.out.printf("%02d-%02d: %s\n", start, start + 9, stars);
			start += 10;
		}
	}
}
