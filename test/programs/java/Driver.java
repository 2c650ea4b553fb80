import java.util.Scanner;

public class Driver {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        do {
            new Waldo().play(keys);
            System.out.print("Would you like to find Waldo again[Y/N]?");
        } while (keys.next().equalsIgnoreCase("Y"));
    }
}
