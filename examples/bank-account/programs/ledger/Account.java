import java.util.ArrayList;
import java.util.List;

public class Account {
    static class BetragUngueltig extends IllegalArgumentException {
    }

    private final int anfang;
    private final List<Integer> buchungen = new ArrayList<>();

    Account(int anfang) {
        this.anfang = anfang;
    }

    void deposit(int betrag) {
        if (betrag < 1) throw new BetragUngueltig();
        buchungen.add(betrag);
        System.out.println("Eingezahlt: " + betrag);
    }

    boolean withdraw(int betrag) {
        if (betrag < 1) throw new BetragUngueltig();
        return betrag <= balance() && buchungen.add(-betrag);
    }

    int balance() {
        return anfang + buchungen.stream().mapToInt(Integer::intValue).sum();
    }

    int transactions() {
        return buchungen.size();
    }
}
