/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class GameOfLife_YI {
    public static void main(String[] args) {
        // Read the size of the grid, seed a glider, and draw each generation.
    }
}
