/*
 * Author: Sample Student
 * Description: Fills an array with 100 random numbers and prints it neatly.
 * Date: 11/10/2025
 * Java version: 17
 */
public class PrintArray_SS
{
    public static void main(String[] args)
    {
        int[] nums = new int[100];
        for (int i = 0; i < nums.length; i++)
            nums[i] = (int) (Math.random() * 1000) + 1;

        System.out.println("Here are 100 random numbers from 1 to 1000:");
        System.out.println();
        for (int i = 0; i < nums.length; i++)
        {
            System.out.printf("%7d", nums[i]);
            if (i % 10 == 9)
                System.out.println();
        }
    }
}
