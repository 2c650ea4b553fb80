import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

// The fire's template, filled in.
public final class Landscape extends JFrame {
    static final int CELL = 40;
    final int size;
    int[][] types;
    /** Steps left to burn: -1 for a live tree, and 0 for a burned one. */
    int[][] fuel;
    final JLabel counts = new JLabel();
    final JPanel forest = new JPanel() {
        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            draw(g);
        }
    };

    public Landscape(int[][] landscapeData, int size, int numTreesToIgnite, int[] igniteX, int[] igniteY) {
        super("Forest fire");
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        this.size = size;
        begin(landscapeData);
        forest.setPreferredSize(new Dimension(size * CELL, size * CELL));
        forest.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                ignite(event.getY() / CELL, event.getX() / CELL);
                refresh();
            }
        });
        JPanel buttons = new JPanel();
        addButton(buttons, "Next step", () -> nextStep());
        addButton(buttons, "Complete run", () -> completeRun());
        addButton(buttons, "Start new run", () -> begin(Assign2.randomForest(size)));
        addButton(buttons, "Quit", () -> System.exit(0));
        add(counts, BorderLayout.NORTH);
        add(forest);
        add(buttons, BorderLayout.SOUTH);
        refresh();
        pack();
    }

    void addButton(JPanel panel, String label, Runnable action) {
        JButton button = new JButton(label);
        button.addActionListener(event -> {
            action.run();
            refresh();
        });
        panel.add(button);
    }

    void begin(int[][] landscape) {
        types = landscape;
        fuel = new int[size][size];
        for (int[] row : fuel) java.util.Arrays.fill(row, -1);
        for (int col = 0; col < size; col++) ignite(0, col);
    }

    void draw(Graphics g) {
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                if (types[row][col] == 0) continue;
                g.setColor(fuel[row][col] < 0 ? Color.GREEN : fuel[row][col] > 0 ? Color.ORANGE : Color.GRAY);
                g.fillOval(col * CELL + 2, row * CELL + 2, CELL - 4, CELL - 4);
                g.setColor(Color.BLACK);
                g.drawString("" + types[row][col], col * CELL + 16, row * CELL + 24);
            }
        }
    }

    int count(int type, int state) {
        int count = 0;
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                if (types[row][col] == type && Integer.signum(fuel[row][col]) == state) count++;
            }
        }
        return count;
    }

    void refresh() {
        counts.setText("Live: " + (count(1, -1) + count(2, -1)) + "  Burning: " + (count(1, 1) + count(2, 1))
                + "  Burned: " + (count(1, 0) + count(2, 0)) + "  Type 1: " + count(1, 0) + "  Type 2: " + count(2, 0));
        forest.repaint();
    }

    int heat(int row, int col) {
        return row >= 0 && row < size && col >= 0 && col < size && fuel[row][col] > 0 ? 1 : 0;
    }

    void nextStep() {
        int[][] next = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                int around = heat(row - 1, col) + heat(row + 1, col) + heat(row, col - 1) + heat(row, col + 1);
                boolean catches = fuel[row][col] < 0 && types[row][col] > 0 && around >= types[row][col];
                next[row][col] = catches ? types[row][col] : fuel[row][col] - heat(row, col);
            }
        }
        fuel = next;
    }

    void ignite(int row, int col) {
        if (row < size && col < size && types[row][col] > 0 && fuel[row][col] < 0) fuel[row][col] = types[row][col];
    }

    void completeRun() {
        while (count(1, 1) + count(2, 1) > 0) nextStep();
    }
}
