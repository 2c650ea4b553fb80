import java.io.File;
import java.util.Scanner;

public class Main {
    static int zeilen, spalten, z, s;
    static int[][] plan;
    static boolean[][] besucht;

    static boolean frei(int a, int b) {
        return a >= 0 && b >= 0 && a < zeilen && b < spalten && plan[a][b] == 1;
    }

    static void zeige(String meldung) {
        for (int i = 0; i < 30; i++) System.out.println();
        if (meldung != null) System.out.println("!! " + meldung);
        for (int i = 0; i < zeilen; i++) {
            for (int j = 0; j < spalten; j++) {
                System.out.print(i == z && j == s ? 'X' : besucht[i][j] ? '.' : '#');
            }
            System.out.println();
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner datei = new Scanner(new File("maze.txt"));
        zeilen = datei.nextInt();
        spalten = datei.nextInt();
        plan = new int[zeilen][spalten];
        besucht = new boolean[zeilen][spalten];
        for (int i = 0; i < zeilen * spalten; i++) plan[i / spalten][i % spalten] = datei.nextInt();
        z = zeilen - 1;
        Scanner tastatur = new Scanner(System.in);
        System.out.println("Welcome to the maze!");
        System.out.println("Your current position is marked with an X.");
        System.out.println("To leave, find your way to the top-right corner.");
        System.out.println("Press Enter to start!");
        tastatur.nextLine();
        String meldung = null;
        while (z != 0 || s != spalten - 1) {
            zeige(meldung);
            if (frei(z, s - 1)) System.out.println("Nach links ist frei (tippe left).");
            if (frei(z, s + 1)) System.out.println("Nach rechts ist frei (tippe right).");
            if (frei(z - 1, s)) System.out.println("Nach oben ist frei (tippe up).");
            if (frei(z + 1, s)) System.out.println("Nach unten ist frei (tippe down).");
            System.out.print("Deine Wahl: ");
            int nz = z, ns = s;
            switch (tastatur.nextLine().trim().toLowerCase()) {
                case "left" -> ns--;
                case "right" -> ns++;
                case "up" -> nz--;
                case "down" -> nz++;
                default -> {
                    meldung = "Das ist keine Richtung.";
                    continue;
                }
            }
            if (frei(nz, ns)) {
                besucht[z][s] = true;
                z = nz;
                s = ns;
                meldung = null;
            } else {
                meldung = "Da geht es nicht weiter.";
            }
        }
        zeige(null);
        System.out.println("Geschafft, du hast den Ausgang gefunden!");
    }
}
