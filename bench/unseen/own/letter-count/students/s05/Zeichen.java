import java.util.Scanner;

public class Zeichen {
	static int zaehle(String text, String menge) {
		int anzahl = 0;
		for (int i = 0; i < text.length(); i++)
			if (menge.indexOf(Character.toLowerCase(text.charAt(i))) != -1) anzahl++;
		return anzahl;
	}

	public static void main(String[] args) {
		System.out.print("Bitte einen Satz eingeben: ");
		String satz = new Scanner(System.in).nextLine();
		System.out.println("Ziffern: " + zaehle(satz, "0123456789"));
		System.out.println("Vokale: " + zaehle(satz, "aeiou"));
		System.out.println("Konsonanten: " + zaehle(satz, "bcdfghjklmnpqrstvwxyz"));
	}
}
