import java.awt.*;
import java.awt.event.*;
import java.util.Scanner;
import javax.swing.*;

public class Main extends JPanel {
    static final int RAND = 20;
    Wald wald;
    int d;

    Main(int n) {
        wald = new Wald(n);
        d = Math.min(48, 560 / n);
        setBackground(new Color(250, 245, 225));
        setPreferredSize(new Dimension(Math.max(600, n * d + 240), Math.max(220, n * d + 2 * RAND)));
        addMouseListener(new MouseAdapter() {
            public void mousePressed(MouseEvent e) {
                wald.anzuenden(Math.floorDiv(e.getX() - RAND, d), Math.floorDiv(e.getY() - RAND, d));
                repaint();
            }
        });
    }

    protected void paintComponent(Graphics alt) {
        super.paintComponent(alt);
        Graphics2D g = (Graphics2D) alt.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.translate(RAND, RAND);
        for (int x = 0; x < wald.n; x++) {
            for (int y = 0; y < wald.n; y++) {
                if (wald.art[x][y] == 0) continue;
                g.setColor(wald.lebt(x, y) ? new Color(30, 130, 60) : wald.brennt(x, y) ? new Color(220, 50, 0) : Color.DARK_GRAY);
                g.fillOval(x * d + 1, y * d + 1, d - 2, d - 2);
                g.setColor(Color.WHITE);
                g.drawString(Integer.toString(wald.art[x][y]), x * d + d / 2 - 4, y * d + d / 2 + 5);
            }
        }
        int[] z = wald.zaehlen();
        String[] zeilen = {"Schritt: " + wald.schritt, "Lebende B\u00e4ume: " + z[0], "Brennend: " + z[3],
            "Verbrannt: " + (z[1] + z[2]), "davon Typ 1: " + z[1], "davon Typ 2: " + z[2]};
        g.setColor(Color.BLACK);
        for (int i = 0; i < zeilen.length; i++) g.drawString(zeilen[i], wald.n * d + 30, 20 + 24 * i);
        g.dispose();
    }

    JButton knopf(String text, Runnable r) {
        JButton b = new JButton(text);
        b.addActionListener(e -> {
            r.run();
            repaint();
        });
        return b;
    }

    public static void main(String[] args) {
        System.out.println("Forest size?");
        int n = Integer.parseInt(new Scanner(System.in).nextLine().trim());
        Main m = new Main(n);
        JFrame f = new JFrame("Waldbrand");
        JPanel leiste = new JPanel();
        leiste.add(m.knopf("next step", () -> m.wald.weiter()));
        leiste.add(m.knopf("complete run", () -> {
            while (m.wald.zaehlen()[3] > 0) m.wald.weiter();
        }));
        leiste.add(m.knopf("start new run", () -> m.wald = new Wald(n)));
        leiste.add(m.knopf("quit", f::dispose));
        f.add(m);
        f.add(leiste, BorderLayout.SOUTH);
        f.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        f.pack();
        f.setVisible(true);
    }
}
