import java.util.Scanner;

public class Main
{
  public static void main(String[] args)
  {
    // get the data from the user
    Scanner input = new Scanner(System.in);
    System.out.print("Class size? ");
    int count = input.nextInt();
    int[] scores = new int[count];
    // work out the statistics
    for (int i = 0; i < count; i++)
    {
      System.out.print("Grade " + (i + 1) + ": ");
      scores[i] = input.nextInt();
    }
    int total = 0;
    int highest = scores[0];
    int passed = 0;
    for (int i = 0; i < count; i++)
    {
      total = total + scores[i];
      if (scores[i] > highest)
      {
        highest = scores[i];
      }
      if (scores[i] >= 60)
      {
        passed++;
      }
    }
    double average = (double) total / count;
    System.out.println("Mean grade = " + average);
    System.out.println("Max grade = " + highest);
    System.out.println(passed + "/" + count + " passing");
  }
}
