import java.awt.*;
import java.awt.event.*;
import javax.swing.*;
import javax.swing.table.*;

public class ForestTable {
    static Tree[][] forest;
    static int size;
    static JTable table;
    static JLabel report = new JLabel();

    static class Tree {
        int type = (int) (Math.random() * 3);
        int burnedFor = -1;

        boolean alive() { return type > 0 && burnedFor < 0; }
        boolean burning() { return burnedFor >= 0 && burnedFor < type; }
        boolean dead() { return burnedFor == type; }
        void light() { if (alive()) burnedFor = 0; }
        public String toString() { return type == 0 ? "." : "" + type; }
    }

    public static void main(String[] args) {
        while (size < 1) {
            String s = JOptionPane.showInputDialog(null, "How many rows and columns?", "10");
            if (s == null) System.exit(0);
            if (s.trim().matches("\\d{1,3}")) size = Integer.parseInt(s.trim());
        }
        SwingUtilities.invokeLater(ForestTable::build);
    }

    static void build() {
        table = new JTable(new AbstractTableModel() {
            public int getRowCount() { return size; }
            public int getColumnCount() { return size; }
            public Object getValueAt(int r, int c) { return forest[r][c]; }
        });
        table.setRowHeight(Math.max(15, 480 / size));
        table.setDefaultRenderer(Object.class, (t, value, selected, focus, r, c) -> {
            Tree tree = forest[r][c];
            JLabel l = new JLabel(tree.toString(), JLabel.CENTER);
            l.setOpaque(true);
            l.setBackground(tree.burning() ? Color.YELLOW : tree.dead() ? Color.BLACK : Color.WHITE);
            l.setForeground(tree.dead() ? Color.WHITE : Color.BLACK);
            return l;
        });
        table.addMouseListener(new MouseAdapter() {
            public void mousePressed(MouseEvent e) {
                int r = table.rowAtPoint(e.getPoint()), c = table.columnAtPoint(e.getPoint());
                if (r >= 0 && c >= 0) forest[r][c].light();
                update();
            }
        });
        JToolBar bar = new JToolBar();
        bar.add(action("Next-step", ForestTable::step));
        bar.add(action("Complete-run", () -> {
            while (update()) step();
        }));
        bar.add(action("Start a new run", ForestTable::newForest));
        bar.addSeparator();
        bar.add(action("Quit program", () -> System.exit(0)));
        newForest();
        update();
        JFrame frame = new JFrame("Forest");
        frame.add(bar, BorderLayout.PAGE_START);
        frame.add(table, BorderLayout.CENTER);
        frame.add(report, BorderLayout.PAGE_END);
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.setSize(540, size * table.getRowHeight() + 180);
        frame.setVisible(true);
    }

    static Action action(String name, Runnable work) {
        return new AbstractAction(name) {
            public void actionPerformed(ActionEvent e) {
                work.run();
                update();
            }
        };
    }

    static void newForest() {
        forest = new Tree[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                forest[r][c] = new Tree();
                if (r == 0) forest[r][c].light();
            }
        }
    }

    static int fireAt(int r, int c) {
        try {
            return forest[r][c].burning() ? 1 : 0;
        } catch (ArrayIndexOutOfBoundsException e) {
            return 0;
        }
    }

    static void step() {
        java.util.List<Tree> older = new java.util.ArrayList<>();
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                Tree t = forest[r][c];
                int near = fireAt(r - 1, c) + fireAt(r + 1, c) + fireAt(r, c - 1) + fireAt(r, c + 1);
                if (t.burning() || (t.alive() && near >= t.type)) older.add(t);
            }
        }
        for (Tree t : older) t.burnedFor++;
    }

    static boolean update() {
        int a = 0, b = 0, d1 = 0, d2 = 0;
        for (Tree[] row : forest) {
            for (Tree t : row) {
                if (t.alive()) a++;
                else if (t.burning()) b++;
                else if (t.type == 1) d1++;
                else if (t.type == 2) d2++;
            }
        }
        report.setText("<html>Living trees: <b>" + a + "</b><br>Trees on fire: <b>" + b + "</b><br>Total burnt: <b>"
                + (d1 + d2) + "</b><br>Type-1 burnt: <b>" + d1 + "</b><br>Type-2 burnt: <b>" + d2 + "</b></html>");
        table.repaint();
        return b > 0;
    }
}
