// Sample Student
import java.util.*;

public class Main
{
  public static void main(String[] args)
  {
    Scanner kb = new Scanner(System.in);
    System.out.print("How many scores are there? ");
    int size = kb.nextInt();
    int[] grades = new int[size];
    for (int k = 0; k < size; k++)
    {
      System.out.print("Enter score " + (k + 1) + ": ");
      grades[k] = kb.nextInt();
    }
    int sumAll = 0;
    int best = grades[0];
    int numPass = 0;
    for (int k = 0; k < size; k++)
    {
      sumAll = sumAll + grades[k];
      if (grades[k] > best)
      {
        best = grades[k];
      }
      if (grades[k] >= 60)
      {
        numPass++;
      }
    }
    double mean = (double) sumAll / size;
    System.out.println("The class average is " + mean);
    System.out.println("The top score is " + best);
    System.out.println(numPass + " out of " + size + " students passed.");
  }
}
