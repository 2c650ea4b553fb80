import java.util.Random;

/** Remembers for each tree the step in which it caught fire. */
public class Wald {
    private static final Random ZUFALL = new Random(2024);
    final int n;
    final int[][] art;
    private final Integer[][] seit;
    int schritt;

    Wald(int n) {
        this.n = n;
        art = new int[n][n];
        seit = new Integer[n][n];
        int[] lose = {0, 1, 1, 1, 2, 2};
        for (int x = 0; x < n; x++)
            for (int y = 0; y < n; y++) art[x][y] = lose[ZUFALL.nextInt(lose.length)];
        for (int y = 0; y < n; y++) anzuenden(0, y);
    }

    boolean drin(int x, int y) {
        return x >= 0 && y >= 0 && x < n && y < n;
    }

    boolean lebt(int x, int y) {
        return drin(x, y) && art[x][y] > 0 && seit[x][y] == null;
    }

    boolean brennt(int x, int y) {
        return drin(x, y) && seit[x][y] != null && seit[x][y] <= schritt && schritt < seit[x][y] + art[x][y];
    }

    void anzuenden(int x, int y) {
        if (lebt(x, y)) seit[x][y] = schritt;
    }

    void weiter() {
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                int k = 0;
                for (int d = 0; d < 4; d++)
                    if (brennt(x + dx[d], y + dy[d])) k++;
                if (lebt(x, y) && k >= art[x][y]) seit[x][y] = schritt + 1;
            }
        }
        schritt++;
    }

    /** live, burned type 1, burned type 2, burning */
    int[] zaehlen() {
        int[] z = new int[4];
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                if (lebt(x, y)) z[0]++;
                else if (brennt(x, y)) z[3]++;
                else if (art[x][y] > 0) z[art[x][y]]++;
            }
        }
        return z;
    }
}
