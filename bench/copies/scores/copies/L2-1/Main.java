import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    // get the data from the user
    Scanner sc = new Scanner(System.in);
    System.out.print("Class size? ");
    int n = sc.nextInt();
    int[] marks = new int[n];
    // loop over the marks
    for (int j = 0; j < n; j++) {
      System.out.print("Grade " + (j + 1) + ": ");
      marks[j] = sc.nextInt();
    }
    int sum = 0;
    int max = marks[0];
    int ok = 0;
    for (int j = 0; j < n; j++) {
      sum = sum + marks[j];
      if (marks[j] > max) {
        max = marks[j];
      }
      if (marks[j] >= 60) {
        ok++;
      }
    }
    double avg = (double) sum / n;
    System.out.println("Mean grade = " + avg);
    System.out.println("Max grade = " + max);
    System.out.println(ok + "/" + n + " passing");
  }
}
