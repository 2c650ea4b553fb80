import java.awt.*;
import javax.swing.JPanel;

public class Board extends JPanel {
    int[][] types;
    char[][] state; // L live, F fire, G fire in its second step, X burned
    int n, tile;

    Board(int n) {
        this.n = n;
        tile = 540 / n;
    }

    // type 0 means both types
    int count(String letters, int type) {
        int sum = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (letters.indexOf(state[r][c]) >= 0 && (type == 0 || types[r][c] == type)) sum++;
        return sum;
    }

    public void paintComponent(Graphics g) {
        super.paintComponent(g);
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                char s = state[r][c];
                if (s == ' ') continue;
                g.setColor(s == 'L' ? new Color(110, 200, 130) : s == 'X' ? new Color(150, 120, 90) : new Color(255, 80, 60));
                g.fillRoundRect(c * tile + 1, r * tile + 1, tile - 2, tile - 2, 10, 10);
                g.setColor(Color.BLACK);
                g.drawString(types[r][c] + "", c * tile + 4, r * tile + 14);
            }
        }
        g.setColor(Color.BLUE);
        g.drawString("Live: " + count("L", 0) + "    Burning: " + count("FG", 0) + "    Burned: " + count("X", 0), 10, 565);
        g.drawString("Burned type 1: " + count("X", 1) + "    Burned type 2: " + count("X", 2), 10, 585);
    }
}
