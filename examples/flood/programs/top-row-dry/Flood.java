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
        return row > 0 && row < map.length && column >= 0 && column < map[0].length && map[row][column] == '.';
    }

    static void print(char[][] map) {
        for (char[] row : map) {
            System.out.println(row);
        }
        System.out.println();
    }

    public static void main(String[] args) {
        char[][] map = new char[Integer.parseInt(args[0])][Integer.parseInt(args[1])];
        for (char[] row : map) {
            for (int column = 0; column < row.length; column++) {
                row[column] = Math.random() < 0.8 ? '#' : '.';
            }
        }
        print(map);
        print(flooded(map));
    }
}
