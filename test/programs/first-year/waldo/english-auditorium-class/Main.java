import java.util.*;

class Auditorium {
    final int rows, seats, waldo;
    final Map<Integer, Integer> searchedBy = new HashMap<>();

    Auditorium(int rows, int seats) {
        this.rows = rows;
        this.seats = seats;
        waldo = (int) (Math.random() * rows * seats);
    }

    public String toString() {
        String wall = "====".repeat(rows), out = wall + "\n";
        for (int s = 0; s < seats; s++) {
            for (int r = rows - 1; r >= 0; r--) {
                Integer who = searchedBy.get(r * seats + s);
                if (who == null) out += "(  |";
                else if (r * seats + s == waldo) out += "(W" + who + "|";
                else out += "(" + who + " |";
            }
            out += "\n";
        }
        return out + wall;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("WHERE'S WALDO");
        System.out.println("Player 1 and Player 2 take turns. Row A is by the stage, on the right.");
        while (true) {
            System.out.println("How many rows?");
            int rows = Integer.parseInt(in.nextLine().trim());
            System.out.println("How many seats in a row?");
            int seats = Integer.parseInt(in.nextLine().trim());
            Auditorium hall = new Auditorium(rows, seats);
            int turn = Math.random() < 0.5 ? 1 : 2;
            System.out.println("The coin toss goes to player " + turn + ".");
            while (true) {
                System.out.println("Guess " + (hall.searchedBy.size() + 1) + " - player " + turn
                        + ", pick a row (A-" + (char) ('A' + rows - 1) + ") and a seat (1-" + seats + "):");
                String line = in.nextLine().trim().toUpperCase();
                int r, s;
                try {
                    r = line.charAt(0) - 'A';
                    s = Integer.parseInt(line.substring(1).replace(',', ' ').trim()) - 1;
                } catch (RuntimeException e) {
                    System.out.println("I need a letter and then a number.");
                    continue;
                }
                if (r < 0 || r >= rows || s < 0 || s >= seats) {
                    System.out.println("That seat is not in this auditorium.");
                    continue;
                }
                Integer before = hall.searchedBy.putIfAbsent(r * seats + s, turn);
                if (before != null) {
                    System.out.println("Player " + before + " already looked there.");
                    continue;
                }
                System.out.println(hall);
                if (r * seats + s == hall.waldo) break;
                System.out.println("Bad luck, player " + turn + ", nobody there.");
                turn = turn == 1 ? 2 : 1;
            }
            System.out.println("Great job player " + turn + "!");
            while (true) {
                System.out.println("Another round? (Y/N)");
                String a = in.nextLine().trim();
                if (a.equalsIgnoreCase("n")) return;
                if (a.equalsIgnoreCase("y")) break;
            }
        }
    }
}
