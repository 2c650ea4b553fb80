import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        char more = 'Y';
        while (more == 'Y') {
            System.out.println("Aantal rijen:");
            int rijen = Integer.parseInt(br.readLine().trim());
            System.out.println("Aantal stoelen per rij:");
            int stoelen = Integer.parseInt(br.readLine().trim());
            int[][] zaal = new int[stoelen][rijen];
            int wRij = (int) Math.random() * rijen;
            int wStoel = (int) Math.random() * stoelen;
            int speler = Math.random() > 0.5 ? 2 : 1;
            boolean gevonden = false;
            while (!gevonden) {
                System.out.println("Speler " + speler + ", geef rij en stoel:");
                String regel = br.readLine().trim().toUpperCase();
                if (!regel.matches("[A-Z] [0-9]{1,3}")) {
                    System.out.println("Dat snap ik niet.");
                    continue;
                }
                int rij = regel.charAt(0) - 'A';
                int stoel = Integer.parseInt(regel.substring(2)) - 1;
                if (rij >= rijen || stoel >= stoelen || stoel == -1) {
                    System.out.println("Die stoel bestaat niet.");
                    continue;
                }
                if (zaal[stoel][rij] > 0) {
                    System.out.println("Daar is al gezocht.");
                    continue;
                }
                zaal[stoel][rij] = speler;
                gevonden = rij == wRij && stoel == wStoel;
                String rand = "";
                for (int i = 0; i < rijen; i++) rand += "====";
                System.out.println(rand);
                for (int s = 0; s < stoelen; s++) {
                    for (int r = rijen - 1; r >= 0; r--) {
                        if (gevonden && r == rij && s == stoel) System.out.print("(W" + speler + "|");
                        else System.out.print(zaal[s][r] == 0 ? "(  |" : "(" + zaal[s][r] + " |");
                    }
                    System.out.println();
                }
                System.out.println(rand);
                if (gevonden) System.out.println("Great job player " + speler + "!");
                else speler = 3 - speler;
            }
            more = ' ';
            while (more != 'Y' && more != 'N') {
                System.out.println("Nog een keer? (Y/N)");
                String a = br.readLine().trim().toUpperCase();
                if (a.length() == 1) more = a.charAt(0);
            }
        }
    }
}
