/* scores exercise
   Sample Student */
import java.util.Scanner;
import java.util.ArrayList;
import java.util.Collections;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        ArrayList<Integer> grades = new ArrayList<>();
        System.out.println("Welcome to the gradebook!");
        System.out.print("Students in class: ");
        int size = in.nextInt();
        while (grades.size() < size) {
            System.out.print("Next grade: ");
            grades.add(in.nextInt());
        }
        double sum = 0;
        for (int g : grades) {
            sum += g;
        }
        System.out.println("Mean = " + sum / size);
        System.out.println("Max = " + Collections.max(grades));
        // throw out the fails
        grades.removeIf(g -> g < 60);
        System.out.println("Passes = " + grades.size());
    }
}
