import java.io.File;
import java.util.Scanner;

class Tree {
    enum State { NONE, LIVE, BURNING, BURNED }
    int type, fuel;
    State state;

    Tree(int type) {
        this.type = fuel = type;
        state = type == 0 ? State.NONE : State.LIVE;
    }

    void light() { if (state == State.LIVE) state = State.BURNING; }

    void burn() { if (state == State.BURNING && --fuel == 0) state = State.BURNED; }
}

public class Main {
    static Tree[][] forest;
    static int n, step;

    static int fireAt(int r, int c) {
        return r >= 0 && c >= 0 && r < n && c < n && forest[r][c].state == Tree.State.BURNING ? 1 : 0;
    }

    static int count(Tree.State s, int type) {
        int total = 0;
        for (Tree[] row : forest) for (Tree t : row) if (t.state == s && (type == 0 || t.type == type)) total++;
        return total;
    }

    static boolean advance() {
        if (count(Tree.State.BURNING, 0) == 0) return false;
        int[][] heat = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                heat[r][c] = fireAt(r - 1, c) + fireAt(r + 1, c) + fireAt(r, c - 1) + fireAt(r, c + 1);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                forest[r][c].burn();
                if (heat[r][c] >= forest[r][c].type) forest[r][c].light();
            }
        step++;
        return true;
    }

    static void print() {
        System.out.println("\n===== FOREST =====");
        for (Tree[] row : forest) {
            for (Tree t : row)
                System.out.print((t.state == Tree.State.BURNING ? "*" : t.state == Tree.State.BURNED ? "x" : "" + t.type) + " ");
            System.out.println();
        }
        System.out.println("Time step ........ " + step);
        System.out.println("Still standing ... " + count(Tree.State.LIVE, 0));
        System.out.println("On fire .......... " + count(Tree.State.BURNING, 0));
        System.out.println("Burnt down ....... " + count(Tree.State.BURNED, 0));
        System.out.println("  of type 1 ...... " + count(Tree.State.BURNED, 1));
        System.out.println("  of type 2 ...... " + count(Tree.State.BURNED, 2));
        System.out.print("Command (ignite ROW COL, nextStep, completeRun, quit): ");
    }

    public static void main(String[] args) throws Exception {
        Scanner f = new Scanner(new File("landscape.txt"));
        n = f.nextInt();
        forest = new Tree[n][f.nextInt()];
        for (int i = 0; i < n * n; i++) forest[i / n][i % n] = new Tree(f.nextInt());
        print();
        Scanner in = new Scanner(System.in);
        while (in.hasNextLine()) {
            String line = in.nextLine().trim().toLowerCase();
            if (line.equals("quit")) break;
            if (line.equals("nextstep") || line.isEmpty()) advance();
            else if (line.equals("completerun")) while (advance()) { }
            else if (line.matches("ignite +\\d{1,6} +\\d{1,6}")) {
                int r = Integer.parseInt(line.split(" +")[1]), c = Integer.parseInt(line.split(" +")[2]);
                if (r < n && c < n) forest[r][c].light();
            } else System.out.println("Unknown command.");
            print();
        }
    }
}
