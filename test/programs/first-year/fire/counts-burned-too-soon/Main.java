import java.io.*;
import java.util.*;

public class Main {
    int n, step, live, burnedOne, burnedTwo;
    int[] kind, left;
    String[] look;
    List<Integer> fires = new ArrayList<>();

    Main(Scanner s) {
        n = s.nextInt();
        kind = new int[n * s.nextInt()];
        look = new String[kind.length];
        for (int i = 0; i < kind.length; i++) {
            kind[i] = s.nextInt();
            look[i] = String.valueOf(kind[i]);
            if (kind[i] != 0) live++;
        }
        left = kind.clone();
    }

    void ignite(int i) {
        if (!look[i].equals("1") && !look[i].equals("2")) return;
        look[i] = "*";
        fires.add(i);
        live--;
        if (kind[i] == 1) burnedOne++;
        else burnedTwo++;
    }

    void nextStep() {
        if (fires.isEmpty()) return;
        step++;
        int[] sparks = new int[n * n];
        for (Iterator<Integer> it = fires.iterator(); it.hasNext();) {
            int i = it.next();
            if (i % n != 0) sparks[i - 1]++;
            if (i % n != n - 1) sparks[i + 1]++;
            if (i >= n) sparks[i - n]++;
            if (i < n * n - n) sparks[i + n]++;
            if (--left[i] == 0) {
                look[i] = "x";
                it.remove();
            }
        }
        for (int i = 0; i < n * n; i++) if (sparks[i] >= kind[i]) ignite(i);
    }

    void report() {
        for (int r = 0; r < n; r++) System.out.println(String.join(" ", Arrays.copyOfRange(look, r * n, r * n + n)));
        System.out.println("\nStep: " + step);
        System.out.println("Live trees: " + live + ", Burning trees: " + fires.size() + ", Burned trees: " + (burnedOne + burnedTwo));
        System.out.println("Type 1 burned: " + burnedOne + ", Type 2 burned: " + burnedTwo + "\n");
    }

    public static void main(String[] args) throws IOException {
        Main sim = new Main(new Scanner(new File("landscape.txt")));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        sim.report();
        String line;
        while ((line = in.readLine()) != null && !line.trim().equals("quit")) {
            String[] w = line.trim().split("\\s+");
            switch (w[0]) {
                case "nextStep" -> sim.nextStep();
                case "completeRun" -> { while (!sim.fires.isEmpty()) sim.nextStep(); }
                case "ignite" -> {
                    int r = Integer.parseInt(w[1]), c = Integer.parseInt(w[2]);
                    if (Math.min(r, c) >= 0 && Math.max(r, c) < sim.n) sim.ignite(r * sim.n + c);
                }
                default -> System.out.println("Not a command.");
            }
            sim.report();
        }
    }
}
