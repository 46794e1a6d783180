/*
 * Author: Sample Student
 * Description: Reports each repeated number and where it is.
 * Date: 11/17/2025
 * Java version: 17
 */
import java.util.Random;
import java.util.Scanner;

public class Duplicate_VK
{
    // prints five numbers on each row
    public static void show(int[] nums)
    {
        for (int i = 0; i < nums.length; i++)
        {
            System.out.printf("| %2d ", nums[i]);
            if ((i + 1) % 5 == 0) System.out.println("|");
        }
    }

    public static void main(String[] args)
    {
        Scanner kb = new Scanner(System.in);
        System.out.print("Enter N (use 50): ");
        int n = kb.nextInt();
        System.out.println();
        Random r = new Random();
        int[] nums = new int[n];
        for (int i = 0; i < n; i++) nums[i] = r.nextInt(n) + 1;
        show(nums);

        int extras = 0;
        for (int i = 0; i < n; i++)
        {
            if (nums[i] == 0) continue; // already reported
            boolean started = false;
            for (int j = i + 1; j < n; j++)
            {
                if (nums[j] == nums[i])
                {
                    if (!started) System.out.print("Value " + nums[i] + " is at index " + i);
                    started = true;
                    System.out.print(", " + j);
                    nums[j] = 0;
                    extras++;
                }
            }
            if (started) System.out.println();
        }
        System.out.println("I found " + extras + " duplicates in all.");
    }
}
