import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static int groesse, zeit = 0;
    static int[][] art;
    static int[][] seit; // Zeitpunkt der Entzuendung, -1 = noch nie

    static char zeichen(int i, int j) {
        if (i < 0 || j < 0 || i >= groesse || j >= groesse) return '0';
        if (seit[i][j] < 0) return (char) ('0' + art[i][j]);
        return zeit < seit[i][j] + art[i][j] ? '*' : 'x';
    }

    static int anzahl(char z, int typ) {
        int a = 0;
        for (int i = 0; i < groesse; i++)
            for (int j = 0; j < groesse; j++)
                if (zeichen(i, j) == z && art[i][j] == typ) a++;
        return a;
    }

    static int brennend() {
        return anzahl('*', 1) + anzahl('*', 2);
    }

    static void schritt() {
        if (brennend() == 0) return;
        int[][] neu = new int[groesse][];
        for (int i = 0; i < groesse; i++) {
            neu[i] = seit[i].clone();
            for (int j = 0; j < groesse; j++) {
                String um = "" + zeichen(i - 1, j) + zeichen(i + 1, j) + zeichen(i, j - 1) + zeichen(i, j + 1);
                long feuer = um.chars().filter(z -> z == '*').count();
                if (art[i][j] > 0 && seit[i][j] < 0 && feuer >= art[i][j]) neu[i][j] = zeit + 1;
            }
        }
        seit = neu;
        zeit++;
    }

    public static void main(String[] args) throws Exception {
        Scanner datei = new Scanner(Paths.get("landscape.txt"));
        groesse = datei.nextInt();
        datei.nextInt();
        art = new int[groesse][groesse];
        seit = new int[groesse][groesse];
        for (int i = 0; i < groesse; i++) {
            Arrays.fill(seit[i], -1);
            for (int j = 0; j < groesse; j++) art[i][j] = datei.nextInt();
        }
        Scanner ein = new Scanner(System.in);
        while (true) {
            System.out.print("\033[2J\033[H");
            for (int i = 0; i < groesse; i++)
                for (int j = 0; j < groesse; j++)
                    System.out.print(zeichen(i, j) + (j == groesse - 1 ? "\n" : " "));
            System.out.printf("%nSchritt %d: %d lebend, %d brennend, %d verbrannt, davon %d vom Typ 1 und %d vom Typ 2%n",
                    zeit, anzahl('1', 1) + anzahl('2', 2), brennend(), anzahl('x', 1) + anzahl('x', 2), anzahl('x', 1), anzahl('x', 2));
            System.out.print("Befehl> ");
            if (!ein.hasNextLine()) return;
            Scanner zeile = new Scanner(ein.nextLine().toLowerCase());
            switch (zeile.hasNext() ? zeile.next() : "nextstep") {
                case "quit":
                    return;
                case "nextstep":
                    schritt();
                    break;
                case "completerun":
                    while (brennend() > 0) schritt();
                    break;
                case "ignite":
                    int i = zeile.hasNextInt() ? zeile.nextInt() : -1;
                    int j = zeile.hasNextInt() ? zeile.nextInt() : -1;
                    if (zeichen(i, j) == '1' || zeichen(i, j) == '2') seit[i][j] = zeit;
            }
        }
    }
}
