import java.awt.*;
import java.awt.event.*;
import java.util.Random;
import javax.swing.*;

public class FireSim extends JFrame {
    final int X0 = 40, Y0 = 60;
    int N, W, steps;
    int[][] tree, hp;
    boolean[][] fire;
    Random gen = new Random(12345);

    public FireSim(int size) {
        N = size;
        W = 480 / N;
        setup();
        JPanel p = new JPanel();
        for (String name : "NextStep,CompleteRun,StartNewRun,Quit".split(",")) {
            JButton b = new JButton(name);
            b.addActionListener(e -> pressed(name));
            p.add(b);
        }
        add(p, BorderLayout.SOUTH);
        addMouseListener(new MouseAdapter() {
            public void mousePressed(MouseEvent e) {
                if (e.getX() < X0 || e.getY() < Y0) return;
                int i = (e.getX() - X0) / W;
                int j = (e.getY() - Y0) / W;
                if (i < N && j < N && hp[i][j] > 0) fire[i][j] = true;
                repaint();
            }
        });
        setTitle("Fire simulator");
        setSize(760, 620);
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setVisible(true);
    }

    void pressed(String name) {
        switch (name) {
            case "NextStep": step(); break;
            case "CompleteRun": while (anyFire()) step(); break;
            case "StartNewRun": setup(); break;
            default: System.exit(0);
        }
        repaint();
    }

    void setup() {
        tree = new int[N][N];
        hp = new int[N][N];
        fire = new boolean[N][N];
        steps = 0;
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (gen.nextDouble() < 0.75) tree[i][j] = gen.nextBoolean() ? 1 : 2;
                hp[i][j] = tree[i][j];
                fire[i][j] = i == 0 && tree[i][j] > 0;
            }
        }
    }

    boolean anyFire() {
        for (boolean[] row : fire)
            for (boolean f : row)
                if (f) return true;
        return false;
    }

    void step() {
        boolean[][] f = new boolean[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                int k = 0;
                if (i != 0 && fire[i - 1][j]) k++;
                if (j != 0 && fire[i][j - 1]) k++;
                if (i != N - 1 && fire[i + 1][j]) k++;
                if (j != N - 1 && fire[i][j + 1]) k++;
                if (fire[i][j]) hp[i][j]--;
                f[i][j] = hp[i][j] > 0 && (fire[i][j] || k >= tree[i][j]);
            }
        }
        fire = f;
        steps++;
    }

    public void paint(Graphics g) {
        super.paint(g);
        int live = 0, hot = 0, b1 = 0, b2 = 0;
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (tree[i][j] == 0) {
                    g.setColor(Color.WHITE);
                } else if (fire[i][j]) {
                    g.setColor(Color.RED);
                    hot++;
                } else if (hp[i][j] > 0) {
                    g.setColor(tree[i][j] == 1 ? Color.GREEN : Color.CYAN);
                    live++;
                } else {
                    g.setColor(Color.LIGHT_GRAY);
                    if (tree[i][j] == 1) b1++;
                    else b2++;
                }
                g.fill3DRect(X0 + j * W, Y0 + i * W, W, W, true);
                g.setColor(Color.BLACK);
                g.drawString("" + tree[i][j], X0 + j * W + W / 3, Y0 + i * W + 2 * W / 3);
            }
        }
        g.drawString("Time step " + steps, 550, 80);
        g.drawString("# live trees " + live, 550, 120);
        g.drawString("# burning trees " + hot, 550, 140);
        g.drawString("# burned trees " + (b1 + b2), 550, 160);
        g.drawString("# burned type1 " + b1, 550, 180);
        g.drawString("# burned type2 " + b2, 550, 200);
    }

    public static void main(String[] args) {
        new FireSim(Integer.parseInt(JOptionPane.showInputDialog("Size of the grid?").trim()));
    }
}
