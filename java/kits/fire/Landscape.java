import javax.swing.JFrame;

/** The forest's window. The handout says what it must do. */
public final class Landscape extends JFrame {
    private static final long serialVersionUID = 1;

    /**
     * The forest is landscapeData[row][column], with size cells each way. Each of the first
     * numTreesToIgnite places, in column igniteX[i] and row igniteY[i], is lit if it has a tree.
     */
    public Landscape(int[][] landscapeData, int size, int numTreesToIgnite,
            int[] igniteX, int[] igniteY) {
        super("Forest fire");
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setSize(600, 700);

        // TODO 1: Add a panel that draws the forest, with each tree's type, and light the
        // first trees.

        // TODO 2: Add the four buttons.

        // TODO 6: Show the five counts, and keep them up to date.
    }

    void nextStep() {
        // TODO 3: Let the fire spread by one step. All cells change at once.
    }

    void ignite(int row, int col) {
        // TODO 4: Light the tree that was clicked, if there is a live one.
    }

    void completeRun() {
        // TODO 5: Take steps until nothing burns.
    }

    void startNewRun() {
        // TODO 7: Begin again, with Assign2.randomForest(size).
    }
}
