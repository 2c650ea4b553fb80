import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

public class Bosque extends JFrame {
    enum Estado { VACIO, VIVO, ARDIENDO, QUEMADO }

    private int n, paso;
    private int[][] tipo, tiempo;
    private Estado[][] estado;
    private JLabel[][] casillas;
    private final JPanel tablero = new JPanel();
    private final JTextField campo = new JTextField(4);
    private final JLabel pasos = new JLabel("Paso 0");
    private final JLabel[] cuentas = new JLabel[5];
    private final Timer reloj = new Timer(150, e -> avanzar());

    public Bosque() {
        super("Incendio forestal");
        JPanel arriba = new JPanel();
        JButton ok = new JButton("OK");
        arriba.add(new JLabel("Size:"));
        arriba.add(campo);
        arriba.add(ok);
        arriba.add(pasos);
        ok.addActionListener(e -> crear());
        campo.addActionListener(e -> crear());
        JPanel numeros = new JPanel(new FlowLayout(FlowLayout.CENTER, 14, 4));
        for (int i = 0; i < 5; i++) numeros.add(cuentas[i] = new JLabel());
        JPanel botones = new JPanel();
        boton(botones, "Next Step", e -> avanzar());
        boton(botones, "Complete Run", e -> reloj.start());
        boton(botones, "Start New Run", e -> crear());
        boton(botones, "Quit", e -> System.exit(0));
        JPanel abajo = new JPanel(new GridLayout(2, 1));
        abajo.add(numeros);
        abajo.add(botones);
        add(arriba, BorderLayout.NORTH);
        add(tablero, BorderLayout.CENTER);
        add(abajo, BorderLayout.SOUTH);
        mostrar();
        setSize(720, 740);
        setDefaultCloseOperation(EXIT_ON_CLOSE);
    }

    private void boton(JPanel p, String texto, ActionListener accion) {
        JButton b = new JButton(texto);
        b.addActionListener(accion);
        p.add(b);
    }

    private void crear() {
        String texto = campo.getText().trim();
        if (!texto.matches("[1-9][0-9]?")) {
            JOptionPane.showMessageDialog(this, "Type a size from 1 to 99.");
            return;
        }
        reloj.stop();
        n = Integer.parseInt(texto);
        paso = 0;
        tipo = new int[n][n];
        tiempo = new int[n][n];
        estado = new Estado[n][n];
        casillas = new JLabel[n][n];
        tablero.removeAll();
        tablero.setLayout(new GridLayout(n, n, 2, 2));
        for (int i = 0; i < n * n; i++) {
            final int f = i / n, c = i % n;
            double azar = Math.random();
            tipo[f][c] = azar < 0.2 ? 0 : azar < 0.7 ? 1 : 2;
            estado[f][c] = tipo[f][c] == 0 ? Estado.VACIO : Estado.VIVO;
            if (f == 0) encender(f, c);
            JLabel l = new JLabel("" + tipo[f][c], SwingConstants.CENTER);
            l.setOpaque(true);
            l.addMouseListener(new MouseAdapter() {
                public void mouseClicked(MouseEvent e) {
                    encender(f, c);
                    mostrar();
                }
            });
            tablero.add(casillas[f][c] = l);
        }
        tablero.revalidate();
        tablero.repaint();
        mostrar();
    }

    private void encender(int f, int c) {
        if (estado[f][c] != Estado.VIVO) return;
        estado[f][c] = Estado.ARDIENDO;
        tiempo[f][c] = tipo[f][c];
    }

    private void avanzar() {
        if (mostrar() == 0) {
            reloj.stop();
            return;
        }
        Estado[][] antes = new Estado[n][];
        for (int f = 0; f < n; f++) antes[f] = estado[f].clone();
        for (int f = 0; f < n; f++) {
            for (int c = 0; c < n; c++) {
                int v = 0;
                if (f > 0 && antes[f - 1][c] == Estado.ARDIENDO) v++;
                if (c > 0 && antes[f][c - 1] == Estado.ARDIENDO) v++;
                if (f < n - 1 && antes[f + 1][c] == Estado.ARDIENDO) v++;
                if (c < n - 1 && antes[f][c + 1] == Estado.ARDIENDO) v++;
                if (antes[f][c] == Estado.ARDIENDO) {
                    if (--tiempo[f][c] == 0) estado[f][c] = Estado.QUEMADO;
                } else if (v >= tipo[f][c]) {
                    encender(f, c);
                }
            }
        }
        paso++;
        if (mostrar() == 0) reloj.stop();
    }

    private int mostrar() {
        Color[] colores = {new Color(240, 230, 200), new Color(120, 200, 120), new Color(255, 90, 40), Color.GRAY};
        int[] total = new int[4];
        int uno = 0;
        for (int f = 0; f < n; f++) {
            for (int c = 0; c < n; c++) {
                casillas[f][c].setBackground(colores[estado[f][c].ordinal()]);
                total[estado[f][c].ordinal()]++;
                if (estado[f][c] == Estado.QUEMADO && tipo[f][c] == 1) uno++;
            }
        }
        cuentas[0].setText("Vivos: " + total[1]);
        cuentas[1].setText("Ardiendo: " + total[2]);
        cuentas[2].setText("Quemados: " + total[3]);
        cuentas[3].setText("Quemados tipo 1: " + uno);
        cuentas[4].setText("Quemados tipo 2: " + (total[3] - uno));
        pasos.setText("Paso " + paso);
        return total[2];
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> new Bosque().setVisible(true));
    }
}
