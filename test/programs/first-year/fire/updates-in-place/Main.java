import java.io.File;
import java.util.Scanner;

public class Main {
    static int size;
    static char[][] land;
    static int[][] timer;

    static void catchFire(int i, int j) {
        if (land[i][j] == '1' || land[i][j] == '2') {
            timer[i][j] = land[i][j] - '0';
            land[i][j] = '*';
        }
    }

    static boolean nextStep() {
        boolean[][] wasBurning = new boolean[size][size];
        boolean any = false;
        for (int i = 0; i < size; i++)
            for (int j = 0; j < size; j++)
                if (land[i][j] == '*') any = wasBurning[i][j] = true;
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                int near = 0;
                if (i > 0 && land[i - 1][j] == '*') near++;
                if (j > 0 && land[i][j - 1] == '*') near++;
                if (i + 1 < size && land[i + 1][j] == '*') near++;
                if (j + 1 < size && land[i][j + 1] == '*') near++;
                if (land[i][j] == '1' && near >= 1) catchFire(i, j);
                if (land[i][j] == '2' && near >= 2) catchFire(i, j);
            }
        }
        for (int i = 0; i < size; i++)
            for (int j = 0; j < size; j++)
                if (wasBurning[i][j] && --timer[i][j] == 0) land[i][j] = 'x';
        return any;
    }

    static void printLand() {
        System.out.println("Current forest:");
        for (char[] row : land) System.out.println(String.join(" ", new String(row).split("")));
        System.out.println("What next?");
    }

    public static void main(String[] args) throws Exception {
        Scanner fileIn = new Scanner(new File("landscape.txt"));
        size = fileIn.nextInt();
        size = fileIn.nextInt();
        land = new char[size][size];
        timer = new int[size][size];
        for (int i = 0; i < size; i++)
            for (int j = 0; j < size; j++) land[i][j] = fileIn.next().charAt(0);
        printLand();
        Scanner keys = new Scanner(System.in);
        while (keys.hasNext()) {
            String word = keys.next();
            if (word.equalsIgnoreCase("quit")) break;
            if (word.equalsIgnoreCase("ignite")) {
                int i = keys.nextInt(), j = keys.nextInt();
                if (i >= 0 && i < size && j >= 0 && j < size) catchFire(i, j);
            }
            if (word.equalsIgnoreCase("nextStep")) nextStep();
            if (word.equalsIgnoreCase("completeRun")) {
                boolean going = true;
                while (going) going = nextStep();
            }
            printLand();
        }
    }
}
