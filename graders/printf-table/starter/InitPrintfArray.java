public class InitPrintfArray {
    public static void main(String[] args) {
    }
}
