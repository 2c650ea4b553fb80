import java.awt.*;
import java.awt.event.*;
import java.util.Random;
import java.util.Scanner;
import javax.swing.*;

public class Foret extends JFrame {
    private final int n;
    private final Arbre[][] arbres; // with an empty border all round
    private final JLabel[][] cases;
    private final JLabel bilan = new JLabel(" ", JLabel.CENTER);
    private final Random hasard = new Random(7);
    private final Timer animation = new Timer(150, e -> etape());

    Foret(int n) {
        super("Feu de for\u00eat");
        this.n = n;
        arbres = new Arbre[n + 2][n + 2];
        cases = new JLabel[n + 2][n + 2];
        JPanel grille = new JPanel(new GridLayout(n, n));
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                int a = i, b = j;
                JLabel l = new JLabel("", JLabel.CENTER);
                l.setOpaque(true);
                l.setBorder(BorderFactory.createEtchedBorder());
                l.addMouseListener(new MouseAdapter() {
                    public void mousePressed(MouseEvent e) {
                        if (arbres[a][b] != null) arbres[a][b].allumer();
                        afficher();
                    }
                });
                cases[i][j] = l;
                grille.add(l);
            }
        }
        JButton[] boutons = {new JButton("Next step"), new JButton("Complete run"), new JButton("Start new run"), new JButton("Quit")};
        boutons[0].addActionListener(e -> etape());
        boutons[1].addActionListener(e -> animation.start());
        boutons[2].addActionListener(e -> planter());
        boutons[3].addActionListener(e -> System.exit(0));
        Box colonne = Box.createVerticalBox();
        for (JButton b : boutons) {
            colonne.add(b);
            colonne.add(Box.createVerticalStrut(10));
        }
        add(colonne, BorderLayout.WEST);
        add(grille);
        add(bilan, BorderLayout.SOUTH);
        planter();
        setSize(720, 620);
        setDefaultCloseOperation(EXIT_ON_CLOSE);
    }

    void planter() {
        animation.stop();
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                int d = hasard.nextInt(10);
                arbres[i][j] = d < 2 ? null : d < 7 ? new Pin() : new Chene();
                if (i == 1 && arbres[i][j] != null) arbres[i][j].allumer();
            }
        }
        afficher();
    }

    int feu(int i, int j) {
        return arbres[i][j] != null && arbres[i][j].enFeu ? 1 : 0;
    }

    void etape() {
        int[][] v = new int[n + 2][n + 2];
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) v[i][j] = feu(i - 1, j) + feu(i + 1, j) + feu(i, j - 1) + feu(i, j + 1);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                if (arbres[i][j] != null) arbres[i][j].etape(v[i][j]);
        afficher();
    }

    void afficher() {
        int vivants = 0, enFeu = 0;
        int[] brules = new int[3];
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                Arbre a = arbres[i][j];
                cases[i][j].setText(a == null ? "" : "" + a.type());
                cases[i][j].setBackground(a == null ? Color.WHITE : a.enFeu ? Color.ORANGE : a.brule ? Color.GRAY : Color.GREEN);
                if (a == null) continue;
                if (a.enFeu) enFeu++;
                else if (a.brule) brules[a.type()]++;
                else vivants++;
            }
        }
        bilan.setText("Vivants : " + vivants + " ; en feu : " + enFeu + " ; br\u00fbl\u00e9s : " + (brules[1] + brules[2])
                + " ; de type 1 : " + brules[1] + " ; de type 2 : " + brules[2]);
        if (enFeu == 0) animation.stop();
    }

    public static void main(String[] args) {
        System.out.print("Size: ");
        new Foret(new Scanner(System.in).nextInt()).setVisible(true);
    }
}
