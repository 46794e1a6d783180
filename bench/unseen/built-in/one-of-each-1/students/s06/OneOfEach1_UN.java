/*
 * Author: Sample Student
 * Description: Trading card simulator.
 * Date: 11/27/2025
 * Java version: 17
 */
import java.util.Random;
import java.util.Scanner;

public class OneOfEach1_UN {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("~~ Gotta collect 'em all ~~");
        int size = 0;
        while (size < 1) {
            System.out.print("How many different cards are in the set (at least 1)? ");
            size = Integer.parseInt(sc.nextLine().trim());
        }
        Random luck = new Random();
        boolean[] owned = new boolean[size];
        int fresh = 0, repeats = 0;
        while (true) {
            int pull = luck.nextInt(size);
            if (owned[pull]) {
                repeats++;
                continue;
            }
            owned[pull] = true;
            if (++fresh == size) break;
        }
        System.out.println("You drew " + (fresh + repeats) + " cards to finish the set.");
        System.out.println(repeats + " of them were repeats.");
    }
}
