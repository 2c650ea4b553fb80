import java.awt.*;
import java.awt.event.*;
import java.util.ArrayList;
import javax.swing.*;

public final class Landscape extends JFrame {
    private static final long serialVersionUID = 1;
    private int[][] forest;
    private boolean[][] touched;
    private ArrayList<int[]> flames; // row, column, steps left
    private final int size, first;
    private final int[] firstX, firstY;
    private int live, burnedOne, burnedTwo, stepNo;
    private final JTextField[] boxes = new JTextField[5];
    private final Timer timer = new Timer(150, e -> nextStep());

    public Landscape(int[][] landscapeData, int size, int numTreesToIgnite, int[] igniteX, int[] igniteY) {
        super("Forest fire");
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setSize(600, 700);
        this.size = size;
        first = numTreesToIgnite;
        firstX = igniteX;
        firstY = igniteY;
        JPanel picture = new JPanel() {
            protected void paintComponent(Graphics g) {
                super.paintComponent(g);
                draw(g, getWidth() / size, getHeight() / size);
            }
        };
        picture.addMouseListener(new MouseAdapter() {
            public void mousePressed(MouseEvent e) {
                ignite(e.getY() / (picture.getHeight() / size), e.getX() / (picture.getWidth() / size));
                showAll();
            }
        });
        JPanel north = new JPanel(new GridLayout(2, 5, 5, 0));
        for (String s : new String[] {"Live", "Burning", "Burned", "Type 1 burned", "Type 2 burned"}) north.add(new JLabel(s));
        for (int i = 0; i < 5; i++) {
            boxes[i] = new JTextField();
            boxes[i].setEditable(false);
            north.add(boxes[i]);
        }
        JPanel south = new JPanel();
        ((JButton) south.add(new JButton("NEXT STEP"))).addActionListener(e -> nextStep());
        ((JButton) south.add(new JButton("COMPLETE RUN"))).addActionListener(e -> timer.start());
        ((JButton) south.add(new JButton("START NEW RUN"))).addActionListener(e -> startNewRun());
        ((JButton) south.add(new JButton("QUIT"))).addActionListener(e -> System.exit(0));
        add(north, BorderLayout.NORTH);
        add(picture);
        add(south, BorderLayout.SOUTH);
        use(landscapeData);
    }

    private void use(int[][] data) {
        forest = data;
        touched = new boolean[size][size];
        flames = new ArrayList<>();
        live = 0;
        stepNo = 0;
        for (int[] row : data)
            for (int t : row)
                if (t != 0) live++;
        for (int i = 0; i < first; i++) ignite(firstY[i], firstX[i]);
        showAll();
    }

    private void draw(Graphics g, int w, int h) {
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                g.setColor(forest[r][c] == 0 ? new Color(120, 85, 50) : touched[r][c] ? Color.BLACK : new Color(0, 128, 0));
                g.fillRect(c * w, r * h, w - 1, h - 1);
            }
        }
        g.setColor(Color.RED);
        for (int[] f : flames) g.fillRect(f[1] * w, f[0] * h, w - 1, h - 1);
        g.setColor(Color.WHITE);
        g.setFont(new Font("Serif", Font.BOLD, Math.max(10, h / 2)));
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++)
                if (forest[r][c] > 0) g.drawString("" + forest[r][c], c * w + w / 3, r * h + h * 2 / 3);
    }

    void nextStep() {
        if (flames.isEmpty()) {
            timer.stop();
            return;
        }
        ArrayList<int[]> before = new ArrayList<>(flames);
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                int near = 0;
                for (int[] f : before)
                    if (Math.abs(f[0] - r) + Math.abs(f[1] - c) == 1) near++;
                if (near >= forest[r][c]) ignite(r, c);
            }
        }
        for (int[] f : before) {
            f[2]--;
            if (f[2] == 0) {
                flames.remove(f);
                if (forest[f[0]][f[1]] == 1) burnedOne++;
                else burnedTwo++;
            }
        }
        stepNo++;
        if (flames.isEmpty()) timer.stop();
        showAll();
    }

    void ignite(int row, int col) {
        if (row >= size || col >= size || forest[row][col] == 0 || touched[row][col]) return;
        touched[row][col] = true;
        flames.add(new int[] {row, col, forest[row][col]});
        live--;
    }

    void startNewRun() {
        timer.stop();
        use(Assign2.randomForest(size));
    }

    private void showAll() {
        boxes[0].setText("" + live);
        boxes[1].setText("" + flames.size());
        boxes[2].setText("" + (burnedOne + burnedTwo));
        boxes[3].setText("" + burnedOne);
        boxes[4].setText("" + burnedTwo);
        setTitle("Forest fire - step " + stepNo);
        repaint();
    }
}
