import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

public final class Landscape extends JFrame {
    private static final long serialVersionUID = 1;
    private final Board board;
    private final int size, lit;
    private final int[] litX, litY;

    public Landscape(int[][] landscapeData, int size, int numTreesToIgnite, int[] igniteX, int[] igniteY) {
        super("Forest fire");
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setSize(600, 700);
        this.size = size;
        lit = numTreesToIgnite;
        litX = igniteX;
        litY = igniteY;
        board = new Board(size);
        begin(landscapeData);
        board.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent e) {
                ignite(e.getY() / board.tile, e.getX() / board.tile);
            }
        });
        JButton a = new JButton("Next Step");
        a.addActionListener(e -> nextStep());
        JButton b = new JButton("Complete Run");
        b.addActionListener(e -> completeRun());
        JButton c = new JButton("Start New Run");
        c.addActionListener(e -> startNewRun());
        JButton d = new JButton("Quit");
        d.addActionListener(e -> System.exit(0));
        JPanel row = new JPanel();
        row.add(a);
        row.add(b);
        row.add(c);
        row.add(d);
        add(board, "Center");
        add(row, "South");
    }

    void begin(int[][] data) {
        board.types = data;
        board.state = new char[size][size];
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++) board.state[r][c] = data[r][c] == 0 ? ' ' : 'L';
        for (int i = 0; i < lit; i++) ignite(litY[i], litX[i]);
        board.repaint();
    }

    void nextStep() {
        char[][] now = board.state, next = new char[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                int k = 0;
                for (int[] p : new int[][] {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                    if (p[0] < 0 || p[1] < 0 || p[0] == size || p[1] == size) continue;
                    if (now[p[0]][p[1]] == 'F' || now[p[0]][p[1]] == 'G') k++;
                }
                next[r][c] = now[r][c];
                if (now[r][c] == 'L' && k >= board.types[r][c]) next[r][c] = 'F';
                if (now[r][c] == 'F') next[r][c] = board.types[r][c] == 2 ? 'G' : 'X';
                if (now[r][c] == 'G') next[r][c] = 'X';
            }
        }
        board.state = next;
        board.repaint();
    }

    void ignite(int row, int col) {
        if (row < size && col < size && board.state[row][col] == 'L') {
            board.state[row][col] = 'F';
        }
    }

    void completeRun() {
        while (board.count("FG", 0) > 0) nextStep();
    }

    void startNewRun() {
        begin(Assign2.randomForest(size));
    }
}
