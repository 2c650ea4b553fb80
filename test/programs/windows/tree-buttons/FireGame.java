import java.awt.*;
import java.util.Random;
import javax.swing.*;

public class FireGame extends JFrame {
    Random rand = new Random(42);
    TreeButton[][] trees;
    int n;
    JLabel liveLabel = new JLabel(), burningLabel = new JLabel(), burnedLabel = new JLabel();
    JLabel oneLabel = new JLabel(), twoLabel = new JLabel();
    int burningNow;

    public static void main(String[] args) {
        String answer = JOptionPane.showInputDialog("Enter the size of the forest:");
        if (answer == null) return;
        new FireGame(Integer.parseInt(answer.trim()));
    }

    FireGame(int n) {
        this.n = n;
        setTitle("Assignment 2");
        trees = new TreeButton[n][n];
        JPanel grid = new JPanel(new GridLayout(n, n));
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                TreeButton t = new TreeButton();
                t.addActionListener(e -> {
                    t.light();
                    count();
                });
                trees[i][j] = t;
                grid.add(t);
            }
        }
        JPanel side = new JPanel(new GridLayout(9, 1, 4, 4));
        JButton b1 = new JButton("nextStep");
        JButton b2 = new JButton("completeRun");
        JButton b3 = new JButton("startNewRun");
        JButton b4 = new JButton("quit");
        b1.addActionListener(e -> step());
        b2.addActionListener(e -> {
            while (burningNow > 0) step();
        });
        b3.addActionListener(e -> plant());
        b4.addActionListener(e -> {
            if (JOptionPane.showConfirmDialog(this, "Are you sure?", "Quit", JOptionPane.YES_NO_OPTION) == JOptionPane.YES_OPTION)
                System.exit(0);
        });
        for (JComponent c : new JComponent[] {b1, b2, b3, b4, liveLabel, burningLabel, burnedLabel, oneLabel, twoLabel})
            side.add(c);
        add(grid);
        add(side, BorderLayout.EAST);
        plant();
        setSize(760, 600);
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setVisible(true);
    }

    void plant() {
        for (TreeButton[] row : trees)
            for (TreeButton t : row) t.reset(rand.nextInt(3));
        for (TreeButton t : trees[0]) t.light();
        count();
    }

    void step() {
        int[][] heat = new int[n + 2][n + 2];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (trees[i][j].status.equals("burning")) {
                    heat[i][j + 1]++;
                    heat[i + 2][j + 1]++;
                    heat[i + 1][j]++;
                    heat[i + 1][j + 2]++;
                }
            }
        }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) trees[i][j].advance(heat[i + 1][j + 1]);
        count();
    }

    void count() {
        int live = 0, one = 0, two = 0;
        burningNow = 0;
        for (TreeButton[] row : trees) {
            for (TreeButton t : row) {
                if (t.status.equals("live")) live++;
                if (t.status.equals("burning")) burningNow++;
                if (t.status.equals("burned") && t.kind == 1) one++;
                if (t.status.equals("burned") && t.kind == 2) two++;
            }
        }
        liveLabel.setText("Live trees: " + live);
        burningLabel.setText("Burning trees: " + burningNow);
        burnedLabel.setText("Burned trees: " + (one + two));
        oneLabel.setText("Type 1 burned: " + one);
        twoLabel.setText("Type 2 burned: " + two);
    }
}
