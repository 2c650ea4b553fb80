import java.util.Scanner;

/** One game of finding Waldo. The handout says what it must do. */
public class Waldo {
    /** Read all input from this, and do not close it. */
    private final Scanner keyboard;

    public Waldo(Scanner keyboard) {
        this.keyboard = keyboard;
    }

    public void setUp() {
        // TODO 1: Ask for the number of rows and of seats, and make the auditorium.

        // TODO 5: Hide Waldo in a random seat, and choose the first player at random.
    }

    public void play() {
        // TODO 3: Until Waldo is found: ask the player whose turn it is for a seat, search it,
        // and print the auditorium. Then congratulate the finder.
    }

    /** Returns whether the seat could be searched. */
    boolean search(char rowLetter, int seatNumber) {
        // TODO 4: Mark the seat, unless it is not there or has been searched.
        return false;
    }

    void printAuditorium() {
        // TODO 2: Print the seats, with row A on the right and seat 1 on top.
    }
}
