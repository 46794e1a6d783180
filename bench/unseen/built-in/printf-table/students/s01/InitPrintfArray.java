// Sample Student
public class InitPrintfArray {
    public static void main(String[] args) {
        int[] values = {87, 56, 78, 99, 102};
        System.out.printf("%6s %8s%n", "Index", "Value");
        System.out.println("---------------");
        int row = 0;
        for (int v : values) {
            System.out.printf("%6d %8d%n", row++, v);
        }
    }
}
