public class Flood {
    static char[][] flooded(char[][] map) {
        char[][] after = new char[map.length][map[0].length];
        for (int row = 0; row < map.length; row++) {
            for (int column = 0; column < map[0].length; column++) {
                boolean isWet = isWater(map, row - 1, column) || isWater(map, row + 1, column)
                        || isWater(map, row, column - 1) || isWater(map, row, column + 1);
                after[row][column] = isWet ? '.' : map[row][column];
            }
        }
        return after;
    }

    static boolean isWater(char[][] map, int row, int column) {
        return row >= 0 && row < map.length && column >= 0 && column < map[0].length && map[row][column] == '.';
    }

    static void print(char[][] map) {
        System.out.println("Karte (# Land, . Wasser)");
        for (int row = 0; row < map.length; row++) {
            System.out.printf("%2d | %s |%n", row + 1, String.join(" ", new String(map[row]).split("")));
        }
    }

    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.print("Breite: ");
        int columns = in.nextInt();
        System.out.print("Höhe: ");
        char[][] map = new char[in.nextInt()][columns];
        for (char[] row : map) {
            for (int column = 0; column < row.length; column++) {
                row[column] = Math.random() < 0.8 ? '#' : '.';
            }
        }
        print(map);
        print(flooded(map));
    }
}
