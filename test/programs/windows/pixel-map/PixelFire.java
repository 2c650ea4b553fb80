import java.awt.*;
import java.awt.event.*;
import java.awt.image.BufferedImage;
import java.util.Random;
import javax.swing.*;

public class PixelFire extends JPanel {
    static final int[] RGB = {0xF2E8C9, 0x7CCB5A, 0x1F6B35, 0xFF5500, 0xFF5500, 0xFF5500, 0x333333, 0x333333};
    // 0 ground, 1 and 2 trees, 3 type 1 burning, 4 and 5 type 2 burning, 6 and 7 burned
    static final int[] AFTER = {0, 1, 2, 6, 5, 7, 6, 7};
    int[] cells;
    int n, zoom, turn;
    Random random = new Random();
    JLabel line1 = new JLabel(), line2 = new JLabel();

    PixelFire(int n) {
        this.n = n;
        zoom = Math.max(1, 500 / n);
        setPreferredSize(new Dimension(n * zoom + 130, n * zoom));
        addMouseListener(new MouseAdapter() {
            public void mouseClicked(MouseEvent e) {
                int x = e.getX() / zoom, y = e.getY() / zoom;
                if (x < n && y < n) light(y * n + x);
                changed();
            }
        });
        restart();
    }

    void light(int i) {
        if (cells[i] == 1 || cells[i] == 2) cells[i] += 2;
    }

    void restart() {
        cells = new int[n * n];
        turn = 0;
        for (int i = 0; i < cells.length; i++) {
            double p = random.nextDouble();
            cells[i] = p < 0.15 ? 0 : p < 0.7 ? 1 : 2;
            if (i < n) light(i);
        }
        changed();
    }

    static boolean hot(int v) {
        return v >= 3 && v <= 5;
    }

    void step() {
        int[] old = cells.clone();
        for (int i = 0; i < old.length; i++) {
            int k = 0;
            if (i >= n && hot(old[i - n])) k++;
            if (i + n < old.length && hot(old[i + n])) k++;
            if (i % n > 0 && hot(old[i - 1])) k++;
            if (i % n < n - 1 && hot(old[i + 1])) k++;
            cells[i] = AFTER[old[i]];
            if (k >= old[i]) light(i);
        }
        turn++;
        changed();
    }

    int[] tally() {
        int[] t = new int[8];
        for (int v : cells) t[v]++;
        return t;
    }

    void runAll() {
        int[] t = tally();
        if (t[3] + t[4] + t[5] > 0) {
            step();
        }
    }

    void changed() {
        int[] t = tally();
        line1.setText("Step " + turn + "   Live: " + (t[1] + t[2]) + "   Burning: " + (t[3] + t[4] + t[5]));
        line2.setText("Burned: " + (t[6] + t[7]) + "   Type 1 burned: " + t[6] + "   Type 2 burned: " + t[7]);
        repaint();
    }

    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        BufferedImage image = new BufferedImage(n, n, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < cells.length; i++) image.setRGB(i % n, i / n, RGB[cells[i]]);
        g.drawImage(image, 0, 0, n * zoom, n * zoom, null);
        String[] words = {"ground", "type 1", "type 2", "burning", "burned"};
        int[] which = {0, 1, 2, 3, 6};
        for (int i = 0; i < 5; i++) {
            g.setColor(new Color(RGB[which[i]]));
            g.fillRect(n * zoom + 20, 20 + i * 30, 20, 20);
            g.setColor(Color.BLACK);
            g.drawString(words[i], n * zoom + 48, 35 + i * 30);
        }
    }

    public static void main(String[] args) {
        PixelFire map = new PixelFire(Integer.parseInt(JOptionPane.showInputDialog("Width of the forest").trim()));
        JButton one = new JButton("Next step >"), all = new JButton("Complete run >>");
        JButton fresh = new JButton("Start new run"), bye = new JButton("Quit!");
        one.addActionListener(e -> map.step());
        all.addActionListener(e -> map.runAll());
        fresh.addActionListener(e -> map.restart());
        bye.addActionListener(e -> System.exit(0));
        JPanel top = new JPanel();
        top.add(one);
        top.add(all);
        top.add(fresh);
        top.add(bye);
        JPanel bottom = new JPanel(new GridLayout(2, 1));
        bottom.add(map.line1);
        bottom.add(map.line2);
        JFrame f = new JFrame("Pixel fire");
        f.add(top, BorderLayout.NORTH);
        f.add(map);
        f.add(bottom, BorderLayout.SOUTH);
        f.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        f.pack();
        f.setVisible(true);
    }
}
