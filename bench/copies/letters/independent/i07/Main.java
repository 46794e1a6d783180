// Lab: letters

import java.util.Scanner;

public class Main
{
    public static void main(String[] args)
    {
        Scanner ein = new Scanner(System.in);
        System.out.print("Satz: ");
        char[] zeichen = ein.nextLine().toLowerCase().toCharArray();
        char[] vokale = {'a', 'e', 'i', 'o', 'u'};
        int vok = 0, buchstaben = 0, ziffern = 0, rest = 0;
        for (int i = 0; i < zeichen.length; i++)
        {
            for (int j = 0; j < vokale.length; j++)
            {
                if (zeichen[i] == vokale[j])
                {
                    vok++;
                }
            }
            if (Character.isAlphabetic(zeichen[i]))
            {
                buchstaben++;
            }
            else if (Character.isDigit(zeichen[i]))
            {
                ziffern++;
            }
            else
            {
                rest++;
            }
        }
        System.out.println(vok + " Vokale");
        System.out.println((buchstaben - vok) + " Konsonanten");
        System.out.println(ziffern + " Ziffern");
        System.out.println(rest + " Sonstige");
    }
}
