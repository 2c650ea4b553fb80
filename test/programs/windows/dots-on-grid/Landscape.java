import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

public final class Landscape extends JFrame {
    private static final long serialVersionUID = 1;
    // positive: a live tree of that type; negative: a tree that has been lit
    int[][] land;
    int[][] burnTime;
    int size, gap, num;
    int[] ix, iy;
    JLabel lblLive = new JLabel(), lblFire = new JLabel(), lblDead = new JLabel();

    class Drawing extends JComponent {
        public void paintComponent(Graphics g) {
            g.setColor(Color.WHITE);
            g.fillRect(10, 10, size * gap, size * gap);
            g.setColor(Color.LIGHT_GRAY);
            for (int i = 0; i <= size; i++) {
                g.drawLine(10, 10 + i * gap, 10 + size * gap, 10 + i * gap);
                g.drawLine(10 + i * gap, 10, 10 + i * gap, 10 + size * gap);
            }
            for (int y = 0; y < size; y++) {
                for (int x = 0; x < size; x++) {
                    if (land[y][x] == 0) continue;
                    if (land[y][x] == 1) g.setColor(Color.GREEN);
                    else if (land[y][x] == 2) g.setColor(Color.BLUE);
                    else if (burnTime[y][x] > 0) g.setColor(Color.RED);
                    else g.setColor(Color.BLACK);
                    g.fillOval(12 + x * gap, 12 + y * gap, gap - 4, gap - 4);
                }
            }
            g.setColor(Color.BLACK);
            g.drawString("Green is type 1, blue is type 2, red is burning, black is burned", 10, size * gap + 30);
        }
    }

    class ButtonHandler implements ActionListener {
        public void actionPerformed(ActionEvent e) {
            String s = e.getActionCommand();
            if (s.equals("Next Step")) {
                nextStep();
            } else if (s.equals("Complete Run")) {
                while (updateLabels() > 0) nextStep();
            } else if (s.equals("Start New Run")) {
                start(Assign2.randomForest(size));
            } else if (s.equals("quit")) {
                System.exit(0);
            }
            updateLabels();
        }
    }

    public Landscape(int[][] landscapeData, int size, int numTreesToIgnite, int[] igniteX, int[] igniteY) {
        super("Forest fire");
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setSize(600, 700);
        this.size = size;
        gap = 510 / size;
        num = numTreesToIgnite;
        ix = igniteX;
        iy = igniteY;
        Drawing drawing = new Drawing();
        drawing.addMouseListener(new MouseAdapter() {
            public void mouseClicked(MouseEvent e) {
                if (e.getX() >= 10 && e.getY() >= 10) ignite((e.getY() - 10) / gap, (e.getX() - 10) / gap);
                updateLabels();
            }
        });
        JPanel buttons = new JPanel();
        for (String text : new String[] {"Next Step", "Complete Run", "Start New Run", "Quit"}) {
            JButton b = new JButton(text);
            b.addActionListener(new ButtonHandler());
            buttons.add(b);
        }
        JPanel labels = new JPanel(new GridLayout(3, 1));
        labels.add(lblLive);
        labels.add(lblFire);
        labels.add(lblDead);
        add(labels, BorderLayout.NORTH);
        add(drawing, BorderLayout.CENTER);
        add(buttons, BorderLayout.SOUTH);
        start(landscapeData);
        updateLabels();
    }

    void start(int[][] data) {
        land = data;
        burnTime = new int[size][size];
        for (int i = 0; i < num; i++) ignite(iy[i], ix[i]);
    }

    void nextStep() {
        int[][] near = new int[size][size];
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                if (burnTime[y][x] == 0) continue;
                burnTime[y][x]--;
                if (y > 0) near[y - 1][x]++;
                if (x > 0) near[y][x - 1]++;
                if (y < size - 1) near[y + 1][x]++;
                if (x < size - 1) near[y][x + 1]++;
            }
        }
        for (int y = 0; y < size; y++)
            for (int x = 0; x < size; x++)
                if (near[y][x] >= land[y][x]) ignite(y, x);
    }

    void ignite(int row, int col) {
        if (row < size && col < size && land[row][col] > 0) {
            burnTime[row][col] = land[row][col];
            land[row][col] = -land[row][col];
        }
    }

    int updateLabels() {
        int live = 0, fire = 0, one = 0, two = 0;
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                if (land[y][x] > 0) live++;
                else if (burnTime[y][x] > 0) fire++;
                else if (land[y][x] == -1) one++;
                else if (land[y][x] == -2) two++;
            }
        }
        lblLive.setText("Number of live trees: " + live);
        lblFire.setText("Number of burning trees: " + fire);
        lblDead.setText("Number of burned trees: " + (one + two) + " (type 1: " + one + ", type 2: " + two + ")");
        repaint();
        return fire;
    }
}
