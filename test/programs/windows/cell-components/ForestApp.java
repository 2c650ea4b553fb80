import java.awt.*;
import java.awt.event.*;
import java.util.Random;
import javax.swing.*;

public class ForestApp extends JFrame {
    private final Cell[][] grid;
    private final int n;
    private final Random rng = new Random(1);
    private final JLabel[] labels = new JLabel[5];
    private boolean onFire;

    public ForestApp(int n) {
        super("Forest Fire Simulation");
        this.n = n;
        grid = new Cell[n][n];
        JPanel centre = new JPanel(new GridLayout(n, n));
        MouseListener clicker = new MouseAdapter() {
            public void mouseClicked(MouseEvent e) {
                ((Cell) e.getSource()).light();
                recount();
            }
        };
        for (int i = 0; i < n * n; i++) {
            Cell cell = new Cell();
            cell.addMouseListener(clicker);
            grid[i / n][i % n] = cell;
            centre.add(cell);
        }
        JPanel stats = new JPanel(new GridLayout(0, 1));
        stats.setBorder(BorderFactory.createTitledBorder("Statistics"));
        stats.setPreferredSize(new Dimension(190, 0));
        for (int i = 0; i < 5; i++) stats.add(labels[i] = new JLabel());
        JButton next = new JButton("Next Step"), complete = new JButton("Complete Run");
        JButton restart = new JButton("Start New Run"), quit = new JButton("Quit");
        next.addActionListener(e -> step());
        complete.addActionListener(e -> {
            while (onFire) step();
            JOptionPane.showMessageDialog(this, "The fire is out.");
        });
        restart.addActionListener(e -> generate());
        quit.addActionListener(e -> System.exit(0));
        JPanel buttons = new JPanel();
        buttons.add(next);
        buttons.add(complete);
        buttons.add(restart);
        buttons.add(quit);
        add(centre);
        add(stats, BorderLayout.EAST);
        add(buttons, BorderLayout.SOUTH);
        generate();
        setSize(740, 620);
        setLocationRelativeTo(null);
        setDefaultCloseOperation(EXIT_ON_CLOSE);
    }

    private void generate() {
        for (Cell[] row : grid)
            for (Cell c : row) c.plant(rng.nextInt(4) == 0 ? 0 : 1 + rng.nextInt(2));
        for (Cell c : grid[0]) c.light();
        recount();
    }

    private void step() {
        boolean[][] was = new boolean[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) was[r][c] = grid[r][c].isBurning();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int k = (r > 0 && was[r - 1][c] ? 1 : 0) + (r < n - 1 && was[r + 1][c] ? 1 : 0)
                        + (c > 0 && was[r][c - 1] ? 1 : 0) + (c < n - 1 && was[r][c + 1] ? 1 : 0);
                if (was[r][c]) grid[r][c].burn();
                else if (k >= grid[r][c].getType()) grid[r][c].light();
            }
        }
        recount();
    }

    private void recount() {
        int live = 0, burning = 0, t1 = 0, t2 = 0;
        for (Cell[] row : grid) {
            for (Cell c : row) {
                if (c.isLive()) live++;
                if (c.isBurning()) burning++;
                if (c.isBurned() && c.getType() == 1) t1++;
                if (c.isBurned() && c.getType() == 2) t2++;
            }
        }
        onFire = burning > 0;
        setLabels(live, burning, t1, t2);
        repaint();
    }

    private void setLabels(int burning, int live, int t1, int t2) {
        labels[0].setText("Live trees: " + live);
        labels[1].setText("Burning trees: " + burning);
        labels[2].setText("Burned trees: " + (t1 + t2));
        labels[3].setText("Burned type 1 trees: " + t1);
        labels[4].setText("Burned type 2 trees: " + t2);
    }

    public static void main(String[] args) {
        JTextField field = new JTextField(6);
        int choice = JOptionPane.showConfirmDialog(null, new Object[] {"Forest size:", field}, "New forest", JOptionPane.OK_CANCEL_OPTION);
        if (choice == JOptionPane.OK_OPTION) new ForestApp(Integer.parseInt(field.getText().trim())).setVisible(true);
    }
}
