/*
 * Author:
 * Description:
 * Date:
 * Java version:
 */
public class YI_Connect4 {
    public static void main(String[] args) {
        // Introduce the game, then play until the players have had enough.
    }
}
