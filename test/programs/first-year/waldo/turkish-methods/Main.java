import java.util.Locale;
import java.util.Random;
import java.util.Scanner;

public class Main {
    static Scanner giris = new Scanner(System.in);
    static Random zar = new Random();

    static String oku(String soru) {
        System.out.print(soru);
        return giris.nextLine().trim().toUpperCase(Locale.ROOT);
    }

    static int sayiOku(String soru) {
        String s = oku(soru);
        while (!s.matches("[1-9][0-9]?")) s = oku(soru);
        return Integer.parseInt(s);
    }

    static void ciz(String[][] salon) {
        String cizgi = "=".repeat(4 * salon.length);
        System.out.println(cizgi);
        for (int k = 0; k < salon[0].length; k++) {
            for (int s = salon.length - 1; s >= 0; s--)
                System.out.printf("(%-2s|", salon[s][k] == null ? "" : salon[s][k]);
            System.out.println();
        }
        System.out.println(cizgi);
    }

    static void oyna() {
        int sira = sayiOku("Sıra sayısı: ");
        int koltuk = sayiOku("Her sıradaki koltuk sayısı: ");
        String[][] salon = new String[sira][koltuk];
        int ws = zar.nextInt(sira), wk = zar.nextInt(koltuk);
        int oyuncu = zar.nextBoolean() ? 1 : 2;
        while (true) {
            String t = oku(oyuncu + ". oyuncu, koltuk seç: ");
            if (!t.matches("[A-Z][ ,]*[0-9]{1,6}")) {
                System.out.println("Anlaşılmadı. Önce harf, sonra sayı yaz.");
                continue;
            }
            int s = t.charAt(0) - 'A';
            int k = Integer.parseInt(t.replaceAll("[^0-9]", "")) - 1;
            if (s >= sira || k < 0 || k >= koltuk) {
                System.out.println("Böyle bir koltuk yok.");
            } else if (salon[s][k] != null) {
                System.out.println("Oraya zaten bakıldı.");
            } else {
                boolean buldu = s == ws && k == wk;
                salon[s][k] = (buldu ? "W" : "") + oyuncu;
                ciz(salon);
                if (buldu) break;
                oyuncu = oyuncu % 2 + 1;
            }
        }
        System.out.println("Great job player " + oyuncu + "!");
    }

    public static void main(String[] args) {
        String cevap;
        do {
            oyna();
            do {
                cevap = oku("Tekrar oynansın mı? [Y/N] ");
            } while (!cevap.equals("Y") && !cevap.equals("N"));
        } while (cevap.equals("Y"));
    }
}
