import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

public final class Landscape extends JFrame implements ActionListener, MouseListener {
    private static final long serialVersionUID = 1;
    static final int LEFT = 30, TOP = 110;
    // 0 nothing, 1 and 2 live, 11 and 12 just lit, 22 second step, 31 and 32 burned
    int[][] map;
    int n, box, num;
    int[] startX, startY;
    JButton step = new JButton("NEXT STEP >");
    JButton run = new JButton("COMPLETE RUN >>");
    JButton fresh = new JButton("START NEW RUN");
    JButton quit = new JButton("QUIT");

    public Landscape(int[][] landscapeData, int size, int numTreesToIgnite, int[] igniteX, int[] igniteY) {
        super("Forest fire");
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setSize(720, 700);
        map = landscapeData;
        n = size;
        box = Math.min(40, 480 / n);
        num = numTreesToIgnite;
        startX = igniteX;
        startY = igniteY;
        setLayout(new FlowLayout());
        getContentPane().setBackground(Color.WHITE);
        for (JButton b : new JButton[] {step, run, fresh, quit}) {
            b.addActionListener(this);
            add(b);
        }
        addMouseListener(this);
        for (int i = 0; i < num; i++) ignite(startY[i], startX[i]);
    }

    public void paint(Graphics g) {
        super.paint(g);
        g.setFont(new Font("Monospaced", Font.BOLD, Math.max(9, box * 2 / 3)));
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int v = map[r][c];
                if (v == 0) g.setColor(Color.LIGHT_GRAY);
                else if (v < 10) g.setColor(new Color(0, 150, 0));
                else if (v < 30) g.setColor(Color.RED);
                else g.setColor(Color.BLACK);
                g.drawString("" + v % 10, LEFT + c * box + box / 4, TOP + r * box + box * 3 / 4);
            }
        }
        g.setFont(new Font("SansSerif", Font.PLAIN, 14));
        g.setColor(new Color(0, 150, 0));
        g.drawString("green = live", 550, 130);
        g.setColor(Color.RED);
        g.drawString("red = burning", 550, 150);
        g.setColor(Color.BLACK);
        g.drawString("black = burned", 550, 170);
        g.drawString("Live = " + between(1, 2), 30, 630);
        g.drawString("Burning = " + between(11, 22), 200, 630);
        g.drawString("Burned = " + between(31, 32), 370, 630);
        g.drawString("Burned type 1 = " + between(31, 31), 30, 655);
        g.drawString("Burned type 2 = " + between(32, 32), 200, 655);
    }

    int between(int low, int high) {
        int total = 0;
        for (int[] row : map)
            for (int v : row)
                if (v >= low && v <= high) total++;
        return total;
    }

    boolean hot(int r, int c) {
        if (r < 0 || r >= n || c < 0 || c >= n) return false;
        return map[r][c] > 10 && map[r][c] < 30;
    }

    void nextStep() {
        int[][] copy = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int k = 0;
                if (hot(r - 1, c)) k++;
                if (hot(r + 1, c)) k++;
                if (hot(r, c - 1)) k++;
                if (hot(r, c + 1)) k++;
                switch (map[r][c]) {
                    case 1: copy[r][c] = k >= 1 ? 11 : 1; break;
                    case 2: copy[r][c] = k >= 2 ? 12 : 2; break;
                    case 11: copy[r][c] = 31; break;
                    case 12: copy[r][c] = 22; break;
                    case 22: copy[r][c] = 32; break;
                    default: copy[r][c] = map[r][c];
                }
            }
        }
        map = copy;
    }

    void ignite(int row, int col) {
        if (map[row][col] == 1 || map[row][col] == 2) map[row][col] += 10;
    }

    void completeRun() {
        while (between(11, 22) > 0) nextStep();
    }

    void startNewRun() {
        map = Assign2.randomForest(n);
        for (int i = 0; i < num; i++) ignite(startY[i], startX[i]);
    }

    public void actionPerformed(ActionEvent e) {
        if (e.getSource() == step) nextStep();
        else if (e.getSource() == run) completeRun();
        else if (e.getSource() == fresh) startNewRun();
        else System.exit(0);
        repaint();
    }

    public void mouseClicked(MouseEvent e) {
        int x = e.getX() - LEFT, y = e.getY() - TOP;
        if (x >= 0 && y >= 0 && x < n * box && y < n * box) {
            ignite(y / box, x / box);
            repaint();
        }
    }

    public void mousePressed(MouseEvent e) {}
    public void mouseReleased(MouseEvent e) {}
    public void mouseEntered(MouseEvent e) {}
    public void mouseExited(MouseEvent e) {}
}
