import java.nio.file.*;
import java.util.*;

public class Main {
    enum Way {
        LEFT(0, -1), RIGHT(0, 1), UP(-1, 0), DOWN(1, 0);
        final int dr, dc;
        Way(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    public static void main(String[] args) throws Exception {
        String[] t = Files.readString(Path.of("maze.txt")).trim().split("\\s+");
        int h = Integer.parseInt(t[0]), w = Integer.parseInt(t[1]);
        boolean[][] open = new boolean[h + 2][w + 2]; // ring of wall all around
        char[][] view = new char[h][w];
        int k = 2;
        for (int i = 1; i <= h; i++) {
            Arrays.fill(view[i - 1], '#');
            for (int j = 1; j <= w; j++) open[i][j] = t[k++].equals("1");
        }
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to the maze!\nYour current position is marked with an X.");
        System.out.println("To leave, find your way to the top-right corner.\nPress Enter to start!");
        in.nextLine();

        int r = h, c = 1, moves = 0;
        String last = "none yet", oops = "";
        while (true) {
            view[r - 1][c - 1] = 'X';
            System.out.print("\033[H\033[2J");
            System.out.println("~~~ THE GREAT ESCAPE ~~~   Moves so far: " + moves);
            System.out.println(oops);
            for (char[] line : view) System.out.println(line);
            System.out.println();
            if (r == 1 && c == w) break;
            System.out.println("Key: X = you, . = your footprints, # = who knows");
            System.out.println("Last move: " + last);
            List<String> options = new ArrayList<>();
            for (Way way : Way.values())
                if (open[r + way.dr][c + way.dc]) options.add(way.name().toLowerCase());
            System.out.println("You feel a breeze! You could go " + String.join(" or ", options) + ".");
            System.out.print("So, brave explorer, what will it be (L/R/U/D)? ");
            String answer = in.nextLine().trim().toUpperCase();
            Way picked = null;
            for (Way way : Way.values())
                if (answer.equals(way.name()) || answer.equals(way.name().substring(0, 1))) picked = way;
            if (picked == null) {
                oops = "Hmm, I have no idea what that means. Have another go!";
            } else if (!open[r + picked.dr][c + picked.dc]) {
                oops = "Bonk! Solid rock. That is going to leave a bruise.";
            } else {
                view[r - 1][c - 1] = '.';
                r += picked.dr;
                c += picked.dc;
                moves++;
                last = picked.name().toLowerCase();
                oops = "";
            }
        }
        System.out.println("Daylight at last! Well done, you escaped in " + moves + " moves.");
    }
}
