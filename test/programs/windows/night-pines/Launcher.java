import java.awt.FlowLayout;
import javax.swing.*;

public class Launcher {
    public static void main(String[] args) {
        JFrame setup = new JFrame("Setup");
        JTextField input = new JTextField("12", 5);
        JButton go = new JButton("Start");
        go.addActionListener(e -> {
            try {
                int n = Integer.parseInt(input.getText().trim());
                if (n < 2 || n > 100) throw new NumberFormatException();
                new PineWindow(n).setVisible(true);
                setup.dispose();
            } catch (NumberFormatException ex) {
                JOptionPane.showMessageDialog(setup, "Please give a number from 2 to 100");
            }
        });
        setup.setLayout(new FlowLayout());
        setup.add(new JLabel("Forest size"));
        setup.add(input);
        setup.add(go);
        setup.getRootPane().setDefaultButton(go);
        setup.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        setup.pack();
        setup.setVisible(true);
    }
}
