import java.io.FileInputStream;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner s1 = new Scanner(new FileInputStream("landscape.txt"));
        int rows = s1.nextInt();
        int cols = s1.nextInt();
        int[][] type = new int[rows][cols];
        int[][] fire = new int[rows][cols]; // 0 no fire, -1 burned, else steps to go
        for (int a = 0; a < rows; a++) {
            for (int b = 0; b < cols; b++) {
                type[a][b] = s1.nextInt();
            }
        }
        Scanner s2 = new Scanner(System.in);
        while (true) {
            for (int a = 0; a < rows; a++) {
                for (int b = 0; b < cols; b++) {
                    if (fire[a][b] > 0) System.out.print("* ");
                    else if (fire[a][b] < 0) System.out.print("x ");
                    else System.out.print(type[a][b] + " ");
                }
                System.out.println();
            }
            System.out.println("enter command");
            if (!s2.hasNextLine()) break;
            String[] c = s2.nextLine().trim().split(" ");
            if (c[0].equals("quit")) {
                break;
            } else if (c[0].equals("ignite")) {
                int a = Integer.parseInt(c[1]);
                int b = Integer.parseInt(c[2]);
                if (a >= 0 && b >= 0 && a < rows && b < cols && fire[a][b] == 0) {
                    fire[a][b] = type[a][b] == 2 ? 2 : 1;
                }
            } else if (c[0].equals("nextStep")) {
                int[][] temp = new int[rows][cols];
                for (int a = 0; a < rows; a++) {
                    for (int b = 0; b < cols; b++) {
                        int num = 0;
                        if (a != 0 && fire[a - 1][b] > 0) num++;
                        if (a != rows - 1 && fire[a + 1][b] > 0) num++;
                        if (b != 0 && fire[a][b - 1] > 0) num++;
                        if (b != cols - 1 && fire[a][b + 1] > 0) num++;
                        if (fire[a][b] == 2) temp[a][b] = 1;
                        else if (fire[a][b] != 0) temp[a][b] = -1;
                        else if (num >= type[a][b]) temp[a][b] = type[a][b];
                    }
                }
                fire = temp;
            } else if (c[0].equals("completeRun")) {
                System.out.println("coming soon");
            }
        }
    }
}
