// A student's rules, to take the place of the empty ones in the harness.
static class Fire {
    final int[][] types;
    int[][] age;

    Fire(int[][] types) {
        this.types = types;
        age = new int[types.length][types[0].length];
    }

    int burning(int row, int col) {
        boolean isInside = row >= 0 && row < types.length && col >= 0 && col < types[0].length;
        return isInside && age[row][col] > 0 && age[row][col] <= types[row][col] ? 1 : 0;
    }

    char symbolAt(int row, int col) {
        if (age[row][col] == 0) return (char) ('0' + types[row][col]);
        return burning(row, col) == 1 ? 'B' : '.';
    }

    void ignite(int row, int col) {
        if (types[row][col] > 0 && age[row][col] == 0) age[row][col] = 1;
    }

    void nextStep() {
        int[][] next = new int[types.length][types[0].length];
        for (int row = 0; row < types.length; row++) {
            for (int col = 0; col < types[0].length; col++) {
                int heat = burning(row - 1, col) + burning(row + 1, col) + burning(row, col - 1) + burning(row, col + 1);
                if (age[row][col] > 0) next[row][col] = age[row][col] + 1;
                else if (types[row][col] > 0 && heat >= types[row][col]) next[row][col] = 1;
            }
        }
        age = next;
    }

    void completeRun() {
        for (int step = 0; step < 2 * types.length * types[0].length; step++) nextStep();
    }
}
