import java.awt.*;
import javax.swing.JButton;

public class TreeButton extends JButton {
    int kind, age;
    String status;

    void reset(int k) {
        kind = k;
        age = 0;
        status = k == 0 ? "empty" : "live";
        setMargin(new Insets(0, 0, 0, 0));
        setOpaque(true);
        setText(k == 0 ? "" : String.valueOf(k));
        setBackground(k == 0 ? Color.WHITE : new Color(90, 190, 90));
    }

    void light() {
        if (status.equals("live")) {
            status = "burning";
            setBackground(Color.ORANGE);
        }
    }

    void advance(int neighbours) {
        if (status.equals("burning")) {
            age++;
            if (age == kind) {
                status = "burned";
                setBackground(Color.GRAY);
            }
        } else if (neighbours >= kind) {
            light();
        }
    }
}
