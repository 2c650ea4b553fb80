import java.util.Random;
import java.util.Scanner;
import java.util.regex.*;

public class Main {
    private static final Pattern SEAT = Pattern.compile("([A-Za-z])[ ,]*(\\d{1,4})");

    // 0 = empty, 1 or 2 = miss, 11 or 12 = Waldo found
    private static void printSeats(int[][] a, int rows, int seats) {
        for (int line = -1; line <= seats; line++) {
            for (int r = rows - 1; r > -1; r--) {
                if (line == -1 || line == seats) System.out.print("====");
                else if (a[r][line] == 0) System.out.print("(  |");
                else if (a[r][line] > 10) System.out.print("(W" + (a[r][line] - 10) + "|");
                else System.out.print("(" + a[r][line] + " |");
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random rng = new Random();
        String again = "y";
        while (again.equals("y")) {
            System.out.print("Please enter the number of rows: ");
            int rows = scan.nextInt();
            System.out.print("Please enter the number of seats on each row: ");
            int seats = scan.nextInt();
            scan.nextLine();
            int[][] a = new int[rows][seats];
            int hideR = rng.nextInt(rows), hideS = rng.nextInt(seats);
            int current = rng.nextInt(2) + 1;
            boolean done = false;
            while (!done) {
                System.out.print("\nYour turn, player " + current + ". Which seat? ");
                Matcher m = SEAT.matcher(scan.nextLine().trim());
                if (!m.matches()) {
                    System.out.println("Could not read that.");
                    continue;
                }
                int r = m.group(1).toUpperCase().charAt(0) - 65;
                int s = Integer.parseInt(m.group(2)) - 1;
                if (r >= rows || s < 0 || s >= seats) {
                    System.out.println("No such seat.");
                } else if (a[r][s] != 0) {
                    System.out.println("Someone has tried that one.");
                } else {
                    done = r == hideR && s == hideS;
                    a[r][s] = done ? current + 10 : current;
                    printSeats(a, rows, seats);
                    current = 3 - current;
                }
            }
            System.out.println("Great job player " + current + "!");
            do {
                System.out.print("Would you like to find Waldo again[Y/N]? ");
                again = scan.nextLine().trim().toLowerCase();
            } while (!again.matches("y|n"));
        }
    }
}
