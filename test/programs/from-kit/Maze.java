import java.io.File;
import java.io.IOException;
import java.util.Scanner;

// The maze's template, filled in.
public class Maze {
    static int[][] map;
    static boolean[][] route;
    static int row;
    static int col;

    static Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) throws Exception {
        System.out.println("Welcome to the maze!");
        System.out.println("Your current position is marked with an X.");
        System.out.println("To leave, find your way to the top-right corner.");
        System.out.print("Press Enter to start!");
        keyboard.nextLine();
        readMaze(new Scanner(new File("maze.txt")));
        while (row > 0 || col < map[0].length - 1) {
            printRoute();
            printDirections();
            System.out.print("Your move: ");
            String move = keyboard.nextLine();
            clearScreen();
            if (!updatePosition(move)) System.out.println("Not that way.");
        }
        printRoute();
        System.out.println("You are out. Well done!");
    }

    static void readMaze(Scanner file) throws IOException {
        map = new int[file.nextInt()][file.nextInt()];
        route = new boolean[map.length][map[0].length];
        for (int[] cells : map) {
            for (int at = 0; at < cells.length; at++) cells[at] = file.nextInt();
        }
        row = map.length - 1;
    }

    static void printRoute() {
        for (int r = 0; r < map.length; r++) {
            for (int c = 0; c < map[0].length; c++) {
                System.out.print(r == row && c == col ? 'X' : route[r][c] ? '.' : '#');
            }
            System.out.println();
        }
    }

    static boolean isOpen(int r, int c) {
        return r >= 0 && r < map.length && c >= 0 && c < map[0].length && map[r][c] == 1;
    }

    static boolean updatePosition(String move) {
        int r = row;
        int c = col;
        if (move.equals("L")) c--;
        else if (move.equals("R")) c++;
        else if (move.equals("U")) r--;
        else if (move.equals("D")) r++;
        else return false;
        if (!isOpen(r, c)) return false;
        route[row][col] = true;
        row = r;
        col = c;
        return true;
    }

    static void printDirections() {
        if (isOpen(row, col - 1)) System.out.println("L goes left.");
        if (isOpen(row, col + 1)) System.out.println("R goes right.");
        if (isOpen(row - 1, col)) System.out.println("U goes up.");
        if (isOpen(row + 1, col)) System.out.println("D goes down.");
    }

    static void clearScreen() throws Exception {
        for (int line = 0; line < 40; line++) System.out.println();
    }
}
