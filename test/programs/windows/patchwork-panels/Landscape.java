import java.awt.*;
import java.awt.event.*;
import java.util.ArrayList;
import java.util.List;
import javax.swing.*;

public final class Landscape extends JFrame {
    private static final long serialVersionUID = 1;
    static final Color SOIL = new Color(222, 200, 160), BIRCH = new Color(150, 220, 110),
            OAK = new Color(20, 100, 40), FLAME = new Color(240, 70, 20), ASH = new Color(50, 50, 50);

    private class Patch extends JPanel {
        int type, fuel;
        final List<Patch> around = new ArrayList<>();

        boolean is(Color c) {
            return getBackground().equals(c);
        }

        void light() {
            if (is(BIRCH) || is(OAK)) setBackground(FLAME);
        }
    }

    private final List<Patch> patches = new ArrayList<>();
    private final List<Patch> starters = new ArrayList<>();
    private final JLabel info = new JLabel("", JLabel.CENTER);
    private final int size;

    public Landscape(int[][] landscapeData, int size, int numTreesToIgnite, int[] igniteX, int[] igniteY) {
        super("Forest fire");
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setSize(640, 740);
        this.size = size;
        JPanel field = new JPanel(new GridLayout(size, size, 1, 1));
        for (int i = 0; i < size * size; i++) {
            Patch p = new Patch();
            p.addMouseListener(new MouseAdapter() {
                @Override
                public void mouseReleased(MouseEvent e) {
                    p.light();
                    showCounts();
                }
            });
            if (i % size > 0) join(p, patches.get(i - 1));
            if (i >= size) join(p, patches.get(i - size));
            patches.add(p);
            field.add(p);
        }
        for (int i = 0; i < numTreesToIgnite; i++) starters.add(patches.get(igniteY[i] * size + igniteX[i]));

        JPanel legend = new JPanel();
        String[] names = {"No tree", "Type 1", "Type 2", "Burning", "Burned"};
        Color[] colours = {SOIL, BIRCH, OAK, FLAME, ASH};
        for (int i = 0; i < 5; i++) {
            JPanel swatch = new JPanel();
            swatch.setPreferredSize(new Dimension(18, 18));
            swatch.setBackground(colours[i]);
            legend.add(swatch);
            legend.add(new JLabel(names[i]));
        }
        JPanel top = new JPanel();
        String[] texts = {"Next step", "Complete run", "New run", "Exit"};
        Runnable[] jobs = {this::nextStep, this::completeRun, this::startNewRun, () -> System.exit(0)};
        for (int i = 0; i < 4; i++) {
            Runnable job = jobs[i];
            JButton b = new JButton(texts[i]);
            b.addActionListener(e -> job.run());
            top.add(b);
        }
        JPanel bottom = new JPanel(new GridLayout(2, 1));
        bottom.add(legend);
        bottom.add(info);
        add(top, BorderLayout.NORTH);
        add(field);
        add(bottom, BorderLayout.SOUTH);
        fill(landscapeData);
    }

    private void join(Patch a, Patch b) {
        a.around.add(b);
        b.around.add(a);
    }

    private void fill(int[][] data) {
        for (int i = 0; i < patches.size(); i++) {
            Patch p = patches.get(i);
            p.type = p.fuel = data[i / size][i % size];
            p.setBackground(p.type == 0 ? SOIL : p.type == 1 ? BIRCH : OAK);
        }
        starters.forEach(Patch::light);
        showCounts();
    }

    private long count(List<Patch> list, Color c) {
        return list.stream().filter(p -> p.is(c)).count();
    }

    private void showCounts() {
        long ones = patches.stream().filter(p -> p.is(ASH) && p.type == 1).count();
        info.setText(String.format("%d alive | %d on fire | %d burnt | %d burnt of type 1 | %d burnt of type 2",
                count(patches, BIRCH) + count(patches, OAK), count(patches, FLAME), count(patches, ASH),
                ones, count(patches, ASH) - ones));
    }

    void nextStep() {
        if (count(patches, FLAME) == 0) return;
        List<Patch> catching = new ArrayList<>();
        for (Patch p : patches) {
            if (count(p.around, FLAME) >= p.type) catching.add(p);
        }
        for (Patch p : patches) {
            if (p.is(FLAME) && --p.fuel == 0) p.setBackground(ASH);
        }
        catching.forEach(Patch::light);
        showCounts();
        if (count(patches, FLAME) == 0) JOptionPane.showMessageDialog(this, "The fire is out!");
    }

    void completeRun() {
        while (count(patches, FLAME) > 0) nextStep();
    }

    void startNewRun() {
        fill(Assign2.randomForest(size));
    }
}
