import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Main
{
    static int[][] grid;
    static String[][] shown;

    public static boolean isPath(int row, int col)
    {
        if (row < 0 || row >= grid.length) return false;
        if (col < 0 || col >= grid[0].length) return false;
        return grid[row][col] == 1;
    }

    public static void draw(String top)
    {
        System.out.print("\u001b[2J\u001b[H");
        System.out.println(top);
        for (String[] row : shown) System.out.println(String.join("", row));
    }

    public static void main(String[] args) throws FileNotFoundException
    {
        Scanner reader = new Scanner(new File("maze.txt"));
        grid = new int[reader.nextInt()][reader.nextInt()];
        shown = new String[grid.length][grid[0].length];
        for (int a = 0; a < grid.length; a++)
            for (int b = 0; b < grid[0].length; b++)
            {
                grid[a][b] = reader.nextInt();
                shown[a][b] = "#";
            }
        Scanner user = new Scanner(System.in);
        System.out.println("Welcome to the maze!");
        System.out.println("Your current position is marked with an X.");
        System.out.println("To leave, find your way to the top-right corner.");
        System.out.println("Press Enter to start!");
        user.nextLine();
        int row = grid.length - 1, col = 0;
        shown[row][col] = "X";
        String top = "";
        while (row > 0 || col < grid[0].length - 1)
        {
            draw(top);
            if (isPath(row, col - 1)) System.out.println("- left");
            if (isPath(row, col + 1)) System.out.println("- right");
            if (isPath(row - 1, col)) System.out.println("- up");
            if (isPath(row + 1, col)) System.out.println("- down");
            System.out.print("Type one of the words above: ");
            String word = user.nextLine();
            shown[row][col] = ".";
            top = "";
            if (word == "left" && isPath(row, col - 1)) col--;
            else if (word == "right" && isPath(row, col + 1)) col++;
            else if (word == "up" && isPath(row - 1, col)) row--;
            else if (word == "down" && isPath(row + 1, col)) row++;
            else top = "Sorry, you can't do that.";
            shown[row][col] = "X";
        }
        draw("");
        System.out.println("Nice work, you made it out!");
    }
}
