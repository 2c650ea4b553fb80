import java.util.Arrays;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Main {
    static Scanner input = new Scanner(System.in);
    static String[][] chairs;

    public static void main(String[] args) {
        boolean play = true;
        while (play) {
            setUp();
            int winner = hunt(ThreadLocalRandom.current().nextInt(1, 3));
            System.out.printf("Great job player %d!%n", winner);
            play = wantsMore();
        }
        System.out.println("Thanks for playing.");
    }

    static void setUp() {
        System.out.print("Rows: ");
        int r = Integer.valueOf(input.nextLine().trim());
        System.out.print("Seats per row: ");
        int s = Integer.valueOf(input.nextLine().trim());
        chairs = new String[r][s];
        for (String[] row : chairs) Arrays.fill(row, "  ");
        chairs[ThreadLocalRandom.current().nextInt(r)][ThreadLocalRandom.current().nextInt(s)] = "W ";
    }

    static int hunt(int p) {
        for (;;) {
            System.out.printf("Player #%d, search where? ", p);
            String[] bits = input.nextLine().trim().toUpperCase().split(" +");
            if (bits.length != 2 || !bits[0].matches("[A-Z]") || !bits[1].matches("\\d{1,5}")) {
                System.out.println("Use the form: letter space number");
                continue;
            }
            int r = bits[0].charAt(0) - 'A', s = Integer.valueOf(bits[1]) - 1;
            if (r >= chairs.length || s < 0 || s >= chairs[0].length) {
                System.out.println("That is outside the auditorium");
            } else if (chairs[r][s].equals("W ")) {
                chairs[r][s] = "W" + p;
                show();
                return p;
            } else if (chairs[r][s].isBlank()) {
                chairs[r][s] = p + " ";
                show();
                p = p == 2 ? 1 : 2;
            } else {
                System.out.println("That one is taken");
            }
        }
    }

    static void show() {
        System.out.println("====".repeat(chairs.length));
        for (int s = 0; s < chairs[0].length; s++) {
            for (int r = chairs.length; r > 0; r--) System.out.print("(" + chairs[r - 1][s] + "|");
            System.out.println();
        }
        System.out.println("====".repeat(chairs.length));
    }

    static boolean wantsMore() {
        System.out.print("Go again (Y/N)? ");
        String a = input.nextLine().trim().toUpperCase();
        if (a.equals("Y")) return true;
        if (a.equals("N")) return false;
        return wantsMore();
    }
}
