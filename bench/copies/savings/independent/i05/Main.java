// Sample Student
import java.util.ArrayList;
import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        System.out.print("Capital inicial: ");
        double capital = Double.parseDouble(br.readLine());
        System.out.print("Tasa anual: ");
        double tasa = Double.parseDouble(br.readLine());
        System.out.print("Meta: ");
        double meta = Double.parseDouble(br.readLine());
        if (capital <= 0 || tasa <= 0) {
            System.out.println("Datos no validos");
            System.exit(0);
        }
        ArrayList<Double> saldos = new ArrayList<>();
        double ultimo = capital;
        while (ultimo < meta) {
            ultimo += ultimo * (tasa / 100);
            saldos.add(ultimo);
        }
        for (int i = 0; i < saldos.size(); i++) {
            System.out.println(String.format("Periodo %d: %.2f", i + 1, saldos.get(i)));
        }
        System.out.println("Tardas " + saldos.size() + " y ganas " + String.format("%.2f", ultimo - capital));
    }
}
