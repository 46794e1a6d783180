import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    String[] questions = {"Amount", "Percent", "Goal"};
    double[] v = new double[3];
    Scanner k = new Scanner(System.in);
    for (int q = 0; q < 3; q++) {
      while (v[q] <= 0) {
        System.out.print(questions[q] + " (above zero): ");
        v[q] = k.nextDouble();
      }
    }
    double multiplier = 1;
    int laps = 0;
    StringBuilder log = new StringBuilder();
    for (; v[0] * multiplier < v[2]; laps++) {
      multiplier *= 1 + v[1] * .01;
      log.append(String.format("%d) %.2f\n", laps + 1, v[0] * multiplier));
    }
    System.out.print(log);
    System.out.println("Wait " + laps + (laps == 1 ? " year" : " years"));
    System.out.printf("Gain %.2f\n", v[0] * (multiplier - 1));
  }
}
