import java.util.Scanner;

public class Main
{
  static void fill(int[] results, Scanner console)
  {
    int pos = 0;
    while (pos < results.length)
    {
      System.out.print("Enter score " + (pos + 1) + ": ");
      results[pos] = console.nextInt();
      pos += 1;
    }
  }

  public static void main(String[] args)
  {
    int runningSum = 0, passCount = 0, maxScore;
    Scanner console = new Scanner(System.in);
    System.out.print("How many scores are there? ");
    int students = console.nextInt();
    int[] results = new int[students];
    fill(results, console);
    maxScore = results[0];
    for (int pos : results)
    {
      runningSum += pos;
      if (maxScore < pos)
      {
        maxScore = pos;
      }
      if (pos > 59)
      {
        passCount += 1;
      }
    }
    double avgScore = runningSum * 1.0 / students;
    System.out.println("The class average is " + avgScore);
    System.out.println("The top score is " + maxScore);
    System.out.println(passCount + " out of " + students + " students passed.");
  }
}
