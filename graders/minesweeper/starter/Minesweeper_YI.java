/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class Minesweeper_YI {
    public static void main(String[] args) {
        // args holds m, n and p.
    }
}
