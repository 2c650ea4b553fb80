import java.util.Random;
import java.util.Scanner;

// A student's Waldo. It has no main method: the instructor supplies the driver.
public class Waldo {
    void play(Scanner keys) {
        System.out.print("Please enter the number of rows: ");
        int rows = keys.nextInt();
        System.out.print("Please enter the number of seats on each row: ");
        int seats = keys.nextInt();
        Random random = new Random();
        int waldoRow = random.nextInt(rows), waldoSeat = random.nextInt(seats), player = 1 + random.nextInt(2);
        String[][] marks = new String[rows][seats];
        while (true) {
            System.out.print("Player " + player + ", enter row letter and seat number to search: ");
            int row = keys.next().charAt(0) - 'A', seat = keys.nextInt() - 1;
            if (row < 0 || row >= rows || seat < 0 || seat >= seats || marks[row][seat] != null) continue;
            boolean isFound = row == waldoRow && seat == waldoSeat;
            marks[row][seat] = isFound ? "W" + player : player + " ";
            System.out.println("====".repeat(rows));
            for (int down = 0; down < seats; down++) {
                for (int back = rows - 1; back >= 0; back--) {
                    System.out.print("(" + (marks[back][down] == null ? "  " : marks[back][down]) + "|");
                }
                System.out.println();
            }
            System.out.println("====".repeat(rows));
            if (isFound) break;
            player = 3 - player;
        }
        System.out.println("Great job player " + player + "!");
    }
}
