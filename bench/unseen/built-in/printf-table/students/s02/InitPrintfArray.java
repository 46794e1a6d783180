// Name: Sample Student
// Assignment: Table of an array with printf.
// Date: 17 Nov 2025
// Language: Java (JDK 17)
public class InitPrintfArray
{
    public static void main(String[] args)
    {
        int[] marks = {87, 56, 78, 99, 102};
        System.out.printf("%-8s%-8s\n", "Index", "Value");
        for (int k = 0; k < marks.length; k++)
        {
            System.out.printf("%-8d%-8d\n", k, marks[k]);
        }
    }
}
