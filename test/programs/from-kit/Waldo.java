import java.util.Random;
import java.util.Scanner;

// Waldo's template, filled in.
public class Waldo {
    private final Scanner keyboard;
    private String[][] marks;
    private int waldoRow;
    private int waldoSeat;
    private int player;
    private boolean isFound;

    public Waldo(Scanner keyboard) {
        this.keyboard = keyboard;
    }

    public void setUp() {
        System.out.print("How many rows? ");
        int rows = keyboard.nextInt();
        System.out.print("How many seats on each? ");
        marks = new String[rows][keyboard.nextInt()];
        Random random = new Random();
        player = 1 + random.nextInt(2);
        waldoRow = random.nextInt(rows);
        waldoSeat = random.nextInt(marks[0].length);
    }

    public void play() {
        while (true) {
            System.out.print("Player " + player + ", which seat? ");
            if (!search(keyboard.next().charAt(0), keyboard.nextInt())) continue;
            printAuditorium();
            if (isFound) break;
            player = 3 - player;
        }
        System.out.println("Great job player " + player + "!");
    }

    boolean search(char rowLetter, int seatNumber) {
        int row = rowLetter - 'A';
        int seat = seatNumber - 1;
        if (row < 0 || row >= marks.length || seat < 0 || seat >= marks[0].length) return false;
        if (marks[row][seat] != null) return false;
        isFound = row == waldoRow && seat == waldoSeat;
        marks[row][seat] = isFound ? "W" + player : player + " ";
        return true;
    }

    void printAuditorium() {
        for (int seat = 0; seat < marks[0].length; seat++) {
            for (int row = marks.length - 1; row >= 0; row--) {
                System.out.print("(" + (marks[row][seat] == null ? "  " : marks[row][seat]) + "|");
            }
            System.out.println();
        }
    }
}
