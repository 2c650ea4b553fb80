import java.io.File;
import java.io.IOException;
import java.util.Scanner;

/** A walk through a maze in the dark. The handout says what it must do. */
public class Maze {
    /** In map[y][x], 1 is a corridor and 0 is a wall. The file's last row is y = 0. */
    static int[][] map;
    /** The cells that the player has been to. */
    static boolean[][] route;
    /** Where the player is. Bottom-left is x = 0, y = 0, and up makes y larger. */
    static int x;
    static int y;

    static Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) throws IOException {
        // TODO 1: Print the four opening lines, and wait for Enter.

        readMaze(new Scanner(new File("maze.txt")));

        // TODO 4: Until the player is at the exit: show the route and the open directions, read
        // a move, clear the screen, and make the move or refuse it.

        // TODO 7: Show the last board, and congratulate the player.
    }

    static void readMaze(Scanner file) {
        // TODO 2: Read the size and the cells, make both arrays, and put the player bottom-left.
    }

    static void printRoute() {
        // TODO 3: From the top row down, print X for the player, . for the route and # for the rest.
    }

    /** Returns whether the player could move. */
    static boolean updatePosition(String move) {
        // TODO 5: Move the player, unless that is into a wall, off the edge, or no direction.
        return false;
    }

    static void printDirections() {
        // TODO 6: Name each direction in which the player can move.
    }

    /** Empty lines are the one way that works in every terminal and every IDE. */
    static void clearScreen() {
        for (int line = 0; line < 40; line++) {
            System.out.println();
        }
    }
}
