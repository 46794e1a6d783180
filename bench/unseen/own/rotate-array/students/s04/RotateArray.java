import java.util.Scanner;

public class RotateArray {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("How many numbers? ");
        int size = input.nextInt();
        int[] nums = new int[size];
        System.out.print("Numbers: ");
        for (int i = 0; i < size; i++) nums[i] = input.nextInt();
        System.out.print("Places: ");
        int k = input.nextInt();
        System.out.print("Rotated:");
        for (int i = size - k; i < size; i++) System.out.print(" " + nums[i]);
        for (int i = 0; i < size - k; i++) System.out.print(" " + nums[i]);
        System.out.println();
    }
}
