public class BarGraph {
    public static void main(String[] args) {
    }
}
