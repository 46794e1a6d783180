// Sample Student
// November 21, 2025
// Walks through an array keeping the highest number seen.
// Java 17
public class MaxInArray_OV {
	public static void main(String[] args) {
		int[] box = new int[100];
		for (int i = 0; i < box.length; i++)
			box[i] = 1 + (int) (Math.random() * 1000);

		int record = 0;
		int i = 0;
		do {
			if (box[i] > record) {
				record = box[i];
				System.out.println("new record: " + record);
			}
			i++;
		} while (i < box.length);
		System.out.println();
		System.out.println(record + " is the maximum of the array.");
	}
}
