import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

/** The forest's window. */
public final class Landscape extends JFrame {
    private static final long serialVersionUID = 1;
    private int[][] type;
    private int[][] left; // steps left to burn
    private boolean[][] burned;
    private final int size, howMany;
    private final int[] xs, ys;
    private final JLabel status = new JLabel();

    public Landscape(int[][] landscapeData, int size, int numTreesToIgnite, int[] igniteX, int[] igniteY) {
        super("Forest fire");
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setSize(600, 700);
        this.size = size;
        howMany = numTreesToIgnite;
        xs = igniteX;
        ys = igniteY;
        add(new ForestPanel(), BorderLayout.CENTER);
        JButton next = new JButton("Next step");
        JButton all = new JButton("Complete run");
        JButton again = new JButton("Start new run");
        JButton quit = new JButton("Quit");
        next.addActionListener(e -> nextStep());
        all.addActionListener(e -> completeRun());
        again.addActionListener(e -> startNewRun());
        quit.addActionListener(e -> System.exit(0));
        JPanel buttons = new JPanel();
        buttons.add(next);
        buttons.add(all);
        buttons.add(again);
        buttons.add(quit);
        add(buttons, BorderLayout.SOUTH);
        add(status, BorderLayout.NORTH);
        load(landscapeData);
    }

    private void load(int[][] data) {
        type = data;
        left = new int[size][size];
        burned = new boolean[size][size];
        for (int i = 0; i < howMany; i++) ignite(ys[i], xs[i]);
        refresh();
    }

    private int fire(int r, int c) {
        return r >= 0 && c >= 0 && r < size && c < size && left[r][c] > 0 ? 1 : 0;
    }

    void nextStep() {
        int[][] after = new int[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                if (left[r][c] > 0) {
                    after[r][c] = left[r][c] - 1;
                    burned[r][c] = after[r][c] == 0;
                } else if (type[r][c] > 0 && !burned[r][c]) {
                    int n = fire(r - 1, c) + fire(r + 1, c) + fire(r, c - 1) + fire(r, c + 1);
                    if (n >= type[r][c]) after[r][c] = type[r][c];
                }
            }
        }
        left = after;
        refresh();
    }

    void ignite(int row, int col) {
        if (!burned[row][col] && left[row][col] == 0) left[row][col] = type[row][col];
    }

    void completeRun() {
        while (refresh() > 0) nextStep();
    }

    void startNewRun() {
        load(Assign2.randomForest(size));
    }

    /** Updates the window and returns how many trees burn. */
    private int refresh() {
        int live = 0, burning = 0;
        int[] dead = new int[3];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                if (burned[r][c]) dead[type[r][c]]++;
                else if (left[r][c] > 0) burning++;
                else if (type[r][c] > 0) live++;
            }
        }
        status.setText("Live: " + live + ", burning: " + burning + ", burned: " + (dead[1] + dead[2])
                + " (type 1: " + dead[1] + ", type 2: " + dead[2] + ").");
        repaint();
        return burning;
    }

    private class ForestPanel extends JPanel {
        ForestPanel() {
            addMouseListener(new MouseAdapter() {
                public void mousePressed(MouseEvent e) {
                    int r = e.getY() / cell(), c = e.getX() / cell();
                    if (r < size && c < size) ignite(r, c);
                    refresh();
                }
            });
        }

        int cell() {
            return Math.max(1, Math.min(getWidth(), getHeight()) / size);
        }

        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            int s = cell();
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    if (burned[r][c]) g.setColor(Color.GRAY);
                    else if (left[r][c] > 0) g.setColor(Color.RED);
                    else g.setColor(type[r][c] == 0 ? Color.WHITE : Color.GREEN);
                    g.fillRect(c * s, r * s, s, s);
                    g.setColor(Color.BLACK);
                    g.drawRect(c * s, r * s, s, s);
                    g.drawString("" + type[r][c], c * s + s / 2 - 3, r * s + s / 2 + 5);
                }
            }
        }
    }
}
