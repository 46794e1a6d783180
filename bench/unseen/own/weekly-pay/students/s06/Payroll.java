import java.io.*;
import java.text.DecimalFormat;

public class Payroll {
    static double regular(int h, double r) { return h < 40 ? h * r : 40 * r; }

    static double overtime(int h, double r) { return h < 40 ? 0 : (h - 40) * 1.5 * r; }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        DecimalFormat df = new DecimalFormat("0.00");
        System.out.println("Hours this week:");
        int h = Integer.parseInt(br.readLine().trim());
        System.out.println("Hourly rate:");
        double r = Double.parseDouble(br.readLine());
        System.out.println("Base pay ...... " + df.format(regular(h, r)));
        System.out.println("OT pay ........ " + df.format(overtime(h, r)));
        System.out.println("TOTAL ......... " + df.format(regular(h, r) + overtime(h, r)));
    }
}
