import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

public final class Landscape extends JFrame implements ActionListener {
    private static final long serialVersionUID = 1;
    static final int EMPTY = 0, LIVE = 1, BURNING = 2, BURNED = 3;
    int[][] data, state, clock;
    int size, numStart, numBurning;
    int[] sx, sy;
    JButton[][] cells;
    JTextArea stats = new JTextArea(5, 20);

    public Landscape(int[][] landscapeData, int size, int numTreesToIgnite, int[] igniteX, int[] igniteY) {
        super("Forest fire");
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setSize(600, 700);
        this.size = size;
        numStart = numTreesToIgnite;
        sx = igniteX;
        sy = igniteY;
        cells = new JButton[size][size];
        JPanel middle = new JPanel(new GridLayout(size, size));
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                cells[r][c] = new JButton();
                cells[r][c].setBorder(BorderFactory.createLineBorder(Color.WHITE));
                cells[r][c].setActionCommand(r + "," + c);
                cells[r][c].addActionListener(this);
                middle.add(cells[r][c]);
            }
        }
        JPanel controls = new JPanel(new GridLayout(2, 2));
        for (String s : new String[] {"Next step", "Complete run", "Start new run", "Quit"}) {
            JButton b = new JButton(s);
            b.addActionListener(this);
            controls.add(b);
        }
        stats.setEditable(false);
        JPanel south = new JPanel(new GridLayout(1, 2));
        south.add(stats);
        south.add(controls);
        add(middle, BorderLayout.CENTER);
        add(south, BorderLayout.SOUTH);
        init(landscapeData);
    }

    void init(int[][] forest) {
        data = forest;
        state = new int[size][size];
        clock = new int[size][size];
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++) state[r][c] = data[r][c] == 0 ? EMPTY : LIVE;
        for (int i = 0; i < numStart; i++) ignite(sy[i], sx[i]);
        redraw();
    }

    public void actionPerformed(ActionEvent e) {
        String cmd = e.getActionCommand();
        if (cmd.equals("Next step")) nextStep();
        else if (cmd.equals("Complete run")) completeRun();
        else if (cmd.equals("Start new run")) init(Assign2.randomForest(size));
        else if (cmd.equals("Quit")) System.exit(0);
        else ignite(Integer.parseInt(cmd.split(",")[0]), Integer.parseInt(cmd.split(",")[1]));
        redraw();
    }

    void nextStep() {
        int[][] old = state.clone();
        // spread the fire
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                int count = 0;
                if (r > 0 && old[r - 1][c] == BURNING) count++;
                if (r + 1 < size && old[r + 1][c] == BURNING) count++;
                if (c > 0 && old[r][c - 1] == BURNING) count++;
                if (c + 1 < size && old[r][c + 1] == BURNING) count++;
                if (old[r][c] == BURNING) clock[r][c]++;
                else if (count >= data[r][c]) ignite(r, c);
            }
        }
        // put out the trees whose time is up
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++)
                if (state[r][c] == BURNING && clock[r][c] == data[r][c]) state[r][c] = BURNED;
        redraw();
    }

    void ignite(int row, int col) {
        if (state[row][col] == LIVE) state[row][col] = BURNING;
    }

    void completeRun() {
        while (numBurning > 0) nextStep();
    }

    void redraw() {
        Color[] look = {Color.WHITE, Color.GREEN, Color.RED, Color.GRAY};
        int[][] t = new int[4][3];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                cells[r][c].setText("" + data[r][c]);
                cells[r][c].setBackground(look[state[r][c]]);
                t[state[r][c]][data[r][c]]++;
            }
        }
        numBurning = t[BURNING][1] + t[BURNING][2];
        stats.setText("Live: " + (t[LIVE][1] + t[LIVE][2]) + "\nBurning: " + numBurning + "\nBurned: "
                + (t[BURNED][1] + t[BURNED][2]) + "\nBurned type 1: " + t[BURNED][1] + "\nBurned type 2: " + t[BURNED][2]);
    }
}
