import java.awt.*;
import java.awt.event.*;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import javax.swing.*;

public class PineWindow extends JFrame {
    private final Map<Point, Integer> trees = new HashMap<>();
    private final Map<Point, Integer> fires = new HashMap<>();
    private final Map<Point, Integer> stumps = new HashMap<>();
    private final JLabel[] values = new JLabel[6];
    private final Timer timer = new Timer(150, e -> tick());
    private final JButton next = new JButton("Next Step");
    private final int n, px;
    private int steps;

    PineWindow(int n) {
        super("Wildfire at night");
        this.n = n;
        px = 540 / n;
        JPanel view = new JPanel() {
            protected void paintComponent(Graphics g) {
                super.paintComponent(g);
                trees.forEach((p, t) -> pine(g, p, t == 1 ? new Color(130, 230, 90) : new Color(0, 150, 140)));
                fires.forEach((p, t) -> pine(g, p, Color.ORANGE));
                stumps.forEach((p, t) -> pine(g, p, new Color(105, 95, 95)));
            }
        };
        view.setBackground(new Color(15, 20, 45));
        view.setPreferredSize(new Dimension(n * px, n * px));
        view.addMouseListener(new MouseAdapter() {
            public void mouseClicked(MouseEvent e) {
                light(new Point(e.getX() / px, e.getY() / px));
                display();
            }
        });
        String[] captions = {"Step", "Live", "Burning", "Burned", "Burned (type 1)", "Burned (type 2)"};
        JPanel table = new JPanel(new GridLayout(6, 2, 8, 4));
        for (int i = 0; i < 6; i++) {
            table.add(new JLabel(captions[i]));
            table.add(values[i] = new JLabel());
        }
        JPanel west = new JPanel(new BorderLayout());
        west.add(table, BorderLayout.NORTH);
        west.add(new JLabel("<html>Lime: type 1<br>Teal: type 2<br>Orange: burning<br>Grey: burned</html>"), BorderLayout.SOUTH);
        JButton run = new JButton("Complete Run"), again = new JButton("Start New Run"), quit = new JButton("Quit");
        next.addActionListener(e -> step());
        run.addActionListener(e -> {
            next.setEnabled(false);
            timer.start();
        });
        again.addActionListener(e -> grow());
        quit.addActionListener(e -> {
            if (JOptionPane.showConfirmDialog(this, "Are you sure?") == JOptionPane.YES_OPTION) System.exit(0);
        });
        JPanel south = new JPanel(new GridLayout(1, 4));
        south.add(next);
        south.add(run);
        south.add(again);
        south.add(quit);
        add(west, BorderLayout.WEST);
        add(view);
        add(south, BorderLayout.SOUTH);
        grow();
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        pack();
    }

    private void pine(Graphics g, Point p, Color c) {
        int x = p.x * px, y = p.y * px;
        g.setColor(c);
        g.fillPolygon(new int[] {x + 1, x + px / 2, x + px - 1}, new int[] {y + px - 2, y + 1, y + px - 2}, 3);
    }

    private void grow() {
        timer.stop();
        next.setEnabled(true);
        trees.clear();
        fires.clear();
        stumps.clear();
        steps = 0;
        Random r = new Random();
        for (int i = 0; i < n * n; i++) {
            if (r.nextInt(100) < 82) trees.put(new Point(i % n, i / n), r.nextInt(3) == 0 ? 2 : 1);
        }
        for (int x = 0; x < n; x++) light(new Point(x, n - 1));
        display();
    }

    // A fire's value is its type, or 0 for a type 2 in its last step.
    private void light(Point p) {
        if (trees.containsKey(p)) fires.put(p, trees.remove(p));
    }

    private void step() {
        if (fires.isEmpty()) return;
        Map<Point, Integer> sparks = new HashMap<>();
        for (Point p : fires.keySet().toArray(new Point[0])) {
            sparks.merge(new Point(p.x + 1, p.y), 1, Integer::sum);
            sparks.merge(new Point(p.x - 1, p.y), 1, Integer::sum);
            sparks.merge(new Point(p.x, p.y + 1), 1, Integer::sum);
            sparks.merge(new Point(p.x, p.y - 1), 1, Integer::sum);
            if (fires.get(p) == 2) fires.put(p, 0);
            else stumps.put(p, fires.remove(p) == 1 ? 1 : 2);
        }
        sparks.forEach((p, k) -> {
            if (trees.containsKey(p) && k >= trees.get(p)) light(p);
        });
        steps++;
        display();
    }

    private void tick() {
        step();
        if (fires.isEmpty()) {
            timer.stop();
            next.setEnabled(true);
            JOptionPane.showMessageDialog(this, "The fire went out after " + steps + " steps.");
        }
    }

    private void display() {
        int ones = java.util.Collections.frequency(stumps.values(), 1);
        int[] v = {steps, trees.size(), fires.size(), stumps.size(), ones, stumps.size() - ones};
        for (int i = 0; i < 6; i++) values[i].setText("" + v[i]);
        repaint();
    }
}
