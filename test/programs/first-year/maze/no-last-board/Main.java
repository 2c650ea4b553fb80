import java.io.File;
import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    record Spot(int r, int c) {
        Spot toward(char d) {
            return new Spot(r + (d == 'd' ? 1 : d == 'u' ? -1 : 0), c + (d == 'r' ? 1 : d == 'l' ? -1 : 0));
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner data = new Scanner(new File("maze.txt"));
        final int ROWS = data.nextInt();
        final int COLS = data.nextInt();
        ArrayList<Spot> corridors = new ArrayList<>();
        for (int r = 0; r < ROWS; r++)
            for (int c = 0; c < COLS; c++)
                if (data.nextInt() == 1) corridors.add(new Spot(r, c));

        Scanner console = new Scanner(System.in);
        System.out.println("Welcome to the maze!");
        System.out.println("Your current position is marked with an X.");
        System.out.println("To leave, find your way to the top-right corner.");
        System.out.println("Press Enter to start!");
        console.nextLine();

        ArrayList<Spot> history = new ArrayList<>();
        Spot me = new Spot(ROWS - 1, 0);
        boolean valid = true;
        do {
            System.out.print('\f');
            if (!valid) System.out.println("That move is not allowed.");
            for (int r = 0; r < ROWS; r++) {
                String line = "";
                for (int c = 0; c < COLS; c++) {
                    Spot s = new Spot(r, c);
                    line += s.equals(me) ? "X" : history.contains(s) ? "." : "#";
                }
                System.out.println(line);
            }
            System.out.printf("Position: row %d, column %d%n", me.r(), me.c());
            for (String name : new String[] {"left", "right", "up", "down"})
                if (corridors.contains(me.toward(name.charAt(0))))
                    System.out.printf("Press %c to go %s%n", name.charAt(0), name);
            System.out.print("Your move: ");
            String typed = console.nextLine().strip().toLowerCase();
            valid = typed.matches("[lrud]") && corridors.contains(me.toward(typed.charAt(0)));
            if (valid) {
                history.add(me);
                me = me.toward(typed.charAt(0));
            }
        } while (!me.equals(new Spot(0, COLS - 1)));
        System.out.println("\nCongratulations, you reached the exit after " + history.size() + " steps.");
    }
}
