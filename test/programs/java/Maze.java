import java.io.File;
import java.util.Scanner;

// A student's maze, with y = 0 at the bottom. It takes words in lower case.
public class Maze {
    static int[][] map;
    static boolean[][] route;
    static int x = 0, y = 0;

    static boolean isOpen(int toX, int toY) {
        return toY >= 0 && toY < map.length && toX >= 0 && toX < map[0].length && map[toY][toX] == 1;
    }

    static void show() {
        for (int row = map.length - 1; row >= 0; row--) {
            for (int col = 0; col < map[0].length; col++) {
                System.out.print(row == y && col == x ? "X " : route[row][col] ? ". " : "# ");
            }
            System.out.println();
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner file = new Scanner(new File("maze.txt"));
        map = new int[file.nextInt()][file.nextInt()];
        route = new boolean[map.length][map[0].length];
        for (int row = map.length - 1; row >= 0; row--) {
            for (int col = 0; col < map[0].length; col++) map[row][col] = file.nextInt();
        }

        Scanner keys = new Scanner(System.in);
        System.out.println("Welcome to the maze!\nYour current position is marked with an X.");
        System.out.print("To leave, find your way to the top-right corner.\nPress Enter to start...");
        keys.nextLine();
        show();
        String[] names = {"left", "right", "up", "down"};
        int[] acrossBy = {-1, 1, 0, 0}, upBy = {0, 0, 1, -1};
        while (x < map[0].length - 1 || y < map.length - 1) {
            for (int way = 0; way < 4; way++) {
                if (isOpen(x + acrossBy[way], y + upBy[way])) System.out.println("You can go " + names[way]);
            }
            System.out.print("Your move: ");
            int way = java.util.List.of(names).indexOf(keys.nextLine());
            System.out.print("\033[H\033[2J");
            if (way >= 0 && isOpen(x + acrossBy[way], y + upBy[way])) {
                route[y][x] = true;
                x += acrossBy[way];
                y += upBy[way];
            } else System.err.println("Not that way.");
            show();
        }
        System.out.println("You are out. Well done!");
    }
}
