/* primes exercise
   Sample Student */
import java.io.*;

public class Main
{
  public static void main(String[] args) throws Exception
  {
    BufferedReader lector = new BufferedReader(new InputStreamReader(System.in));
    int tope;
    do
    {
      System.out.print("Hasta que numero (minimo 2)? ");
      tope = Integer.parseInt(lector.readLine());
    }
    while (tope < 2);
    String lista = "2";
    int cuantos = 1;
    int suma = 2;
    for (int impar = 3; impar <= tope; impar += 2)
    {
      boolean primo = true;
      for (int j = 3; j < impar && primo; j += 2)
      {
        primo = impar % j != 0;
      }
      if (primo)
      {
        lista += ", " + impar;
        cuantos++;
        suma += impar;
      }
    }
    System.out.println("Primos: " + lista);
    System.out.println("Son " + cuantos + " y suman " + suma);
  }
}
