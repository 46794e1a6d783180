// Lab: letters

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        String vowelList = "AEIOU";
        String consonantList = "BCDFGHJKLMNPQRSTVWXYZ";
        String numberList = "0123456789";
        int a = 0;
        int b = 0;
        int c = 0;
        Scanner scan = new Scanner(System.in);
        System.out.println("What is your sentence?");
        String sentence = scan.nextLine().toUpperCase();
        for (int i = 0; i < sentence.length(); i++) {
            String piece = sentence.substring(i, i + 1);
            if (vowelList.contains(piece)) {
                a++;
            }
            if (consonantList.contains(piece)) {
                b++;
            }
            if (numberList.contains(piece)) {
                c++;
            }
        }
        System.out.println("It has " + a + " vowels, " + b + " consonants and " + c + " numbers.");
        System.out.println("That leaves " + (sentence.length() - a - b - c) + " other things.");
    }
}
