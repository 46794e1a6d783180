import java.util.Scanner;

public class Box {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		System.out.print("Width: ");
		int width = sc.nextInt();
		System.out.print("Height: ");
		int height = sc.nextInt();
		System.out.println("Here is your " + width + " x " + height + " box:");
		for (int row = 1; row <= height; row++) {
			if (row == 1 || row == height || width < 3) System.out.println("*".repeat(width));
			else System.out.println("*" + " ".repeat(width - 2) + "*");
		}
	}
}
