public class InitPrintfArray {
	public static void main(String[] args) {
		int nums[] = {87, 56, 78, 99, 102};
		System.out.println("Index  Value");
		for (int n = 1; n < 5; n++)
			System.out.printf("%5d%7d\n", n, nums[n]);
	}
}
