// Name: Sample Student
// Assignment: Cherche la plus grande valeur d'un tableau aléatoire.
// Date: 18 Nov 2025
// Language: Java (JDK 17)
import java.util.Arrays;

public class MaxInArray_CD
{
  public static void main(String[] args)
  {
    int[] tableau = new int[100];
    System.out.println("Tirage de 100 entiers entre 1 et 1000...");
    for (int i = 99; i >= 0; i--)
      tableau[i] = (int) Math.floor(Math.random() * 1000) + 1;
    Arrays.sort(tableau);
    System.out.println("La plus grande valeur est : " + tableau[tableau.length - 1]);
  }
}
