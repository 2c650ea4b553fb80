import java.io.File;
import java.util.Scanner;

class Player {
    int row, col;
    int oldRow = -1, oldCol = -1;

    void step(int dr, int dc) {
        oldRow = row;
        oldCol = col;
        row += dr;
        col += dc;
    }
}

public class Main {
    static final String KEYS = "wasd";
    static final String[] LABEL = {"^ up", "< left", "v down", "> right"};
    static final int[][] DELTA = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    static int[][] m;
    static Player p = new Player();

    static boolean ok(int d) {
        int r = p.row + DELTA[d][0], c = p.col + DELTA[d][1];
        return r >= 0 && r < m.length && c >= 0 && c < m[r].length && m[r][c] != 0;
    }

    static void render(boolean refused) {
        StringBuilder sb = new StringBuilder("\033[2J\033[H");
        if (refused) sb.append("Nope, not that way.\n");
        for (int r = 0; r < m.length; r++) {
            for (int c = 0; c < m[r].length; c++) {
                if (r == p.row && c == p.col) sb.append('X');
                else if (r == p.oldRow && c == p.oldCol) sb.append('.');
                else sb.append('#');
            }
            sb.append('\n');
        }
        System.out.println(sb);
    }

    public static void main(String[] args) throws Exception {
        try (Scanner f = new Scanner(new File("maze.txt"))) {
            m = new int[f.nextInt()][f.nextInt()];
            for (int[] line : m) for (int c = 0; c < line.length; c++) line[c] = f.nextInt();
        }
        p.row = m.length - 1;
        Scanner sc = new Scanner(System.in);
        System.out.println("""
            Welcome to the maze!
            Your current position is marked with an X.
            To leave, find your way to the top-right corner.
            Press Enter to start!""");
        sc.nextLine();
        boolean refused = false;
        while (!(p.row == 0 && p.col == m[0].length - 1)) {
            render(refused);
            for (int d = 0; d < 4; d++) if (ok(d)) System.out.println(KEYS.charAt(d) + ": " + LABEL[d]);
            System.out.print("key? ");
            String key = sc.nextLine().trim().toLowerCase();
            int d = key.length() == 1 ? KEYS.indexOf(key) : -1;
            refused = d < 0 || !ok(d);
            if (!refused) p.step(DELTA[d][0], DELTA[d][1]);
        }
        render(false);
        System.out.println("GG! Level complete.");
    }
}
