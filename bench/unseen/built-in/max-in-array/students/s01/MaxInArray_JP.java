// Sample Student
// November 16, 2025
// Finds the biggest of 100 random numbers.
// Java 17
public class MaxInArray_JP {
    public static void main(String[] args) {
        int[] arr = new int[100];
        for (int i = 0; i < arr.length; i++) {
            arr[i] = (int) (Math.random() * 1000) + 1;
        }
        int biggest = arr[0];
        for (int i = 1; i < arr.length - 1; i++) {
            if (arr[i] > biggest) {
                biggest = arr[i];
            }
        }
        System.out.println("The biggest number is " + biggest);
    }
}
