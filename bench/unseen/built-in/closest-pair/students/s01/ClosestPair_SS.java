// Name: Sample Student
// Assignment: Finds the two consecutive numbers that are closest together.
// Date: 10 Nov 2025
// Language: Java (JDK 17)
public class ClosestPair_SS {
    public static void main(String[] args) {
        int[] a = new int[100];
        for (int i = 0; i < a.length; i++) {
            a[i] = (int) (Math.random() * 1000) + 1;
            System.out.printf("%5d", a[i]);
            if (i % 10 == 9) System.out.println();
        }
        int best = 0;
        for (int i = 1; i < a.length - 1; i++) {
            if (Math.abs(a[i] - a[i + 1]) < Math.abs(a[best] - a[best + 1])) best = i;
        }
        System.out.println("Closest pair: a[" + best + "] = " + a[best] + " and a[" + (best + 1) + "] = " + a[best + 1]);
        System.out.println("They are " + Math.abs(a[best] - a[best + 1]) + " apart.");
    }
}
