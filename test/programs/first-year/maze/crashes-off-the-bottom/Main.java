import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner file = new Scanner(new FileReader("maze.txt"));
        int numRows = file.nextInt();
        int numCols = file.nextInt();
        int[][] maze = new int[numRows][numCols];
        char[][] path = new char[numRows][numCols];
        for (int i = 0; i < numRows; i++) {
            for (int j = 0; j < numCols; j++) {
                maze[i][j] = file.nextInt();
                path[i][j] = '#';
            }
        }
        BufferedReader kb = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("Welcome to the maze!");
        System.out.println("Your current position is marked with an X.");
        System.out.println("To leave, find your way to the top-right corner.");
        System.out.println("Press Enter to start!");
        kb.readLine();
        int y = numRows - 1;
        int x = 0;
        boolean error = false;
        while (true) {
            path[y][x] = 'X';
            System.out.print("\n".repeat(20));
            if (error) System.out.println("ERROR: illegal move\n");
            for (int i = 0; i < numRows; i++) System.out.println(new String(path[i]));
            if (y == 0 && x == numCols - 1) {
                System.out.println("*** CONGRATULATIONS ***");
                return;
            }
            System.out.print("Available moves: ");
            if (x > 0 && maze[y][x - 1] == 1) System.out.print("[L]eft ");
            if (x < numCols - 1 && maze[y][x + 1] == 1) System.out.print("[R]ight ");
            if (y > 0 && maze[y - 1][x] == 1) System.out.print("[U]p ");
            if (y < numRows - 1 && maze[y + 1][x] == 1) System.out.print("[D]own ");
            System.out.println("\nSelection:");
            String s = kb.readLine().trim();
            path[y][x] = '.';
            error = false;
            if (s.equalsIgnoreCase("L") && x > 0 && maze[y][x - 1] == 1) x--;
            else if (s.equalsIgnoreCase("R") && x < numCols - 1 && maze[y][x + 1] == 1) x++;
            else if (s.equalsIgnoreCase("U") && y > 0 && maze[y - 1][x] == 1) y--;
            else if (s.equalsIgnoreCase("D") && y < numRows && maze[y + 1][x] == 1) y++;
            else error = true;
        }
    }
}
