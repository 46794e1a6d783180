import java.util.Scanner;

public class Salaire {
    public static void main(String[] args) {
        Scanner clavier = new Scanner(System.in);
        System.out.print("Nombre d'heures : ");
        int heures = Integer.parseInt(clavier.next());
        System.out.print("Taux horaire : ");
        double taux = Double.parseDouble(clavier.next());
        double base, sup;
        if (heures <= 40) {
            base = heures * taux;
            sup = 0;
        } else {
            base = 40 * taux;
            sup = (heures - 40) * taux * 1.5;
        }
        System.out.println("Salaire de base : " + base);
        System.out.println("Heures sup. : " + sup);
        System.out.println("Salaire total : " + (base + sup));
    }
}
