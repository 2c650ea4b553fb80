import java.awt.*;
import javax.swing.JPanel;

public class Cell extends JPanel {
    private int type, fuel;
    private boolean lit;

    public void plant(int type) {
        this.type = type;
        fuel = type;
        lit = false;
    }

    public int getType() { return type; }
    public boolean isLive() { return type != 0 && !lit; }
    public boolean isBurning() { return lit && fuel > 0; }
    public boolean isBurned() { return lit && fuel == 0; }

    public void light() {
        if (isLive()) lit = true;
    }

    public void burn() {
        fuel--;
    }

    @Override
    protected void paintComponent(Graphics g) {
        g.setColor(isBurning() ? new Color(255, 140, 0) : isBurned() ? new Color(130, 130, 140) : isLive() ? new Color(170, 225, 170) : Color.WHITE);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(Color.DARK_GRAY);
        g.drawRect(0, 0, getWidth() - 1, getHeight() - 1);
        if (type != 0) g.drawString(String.valueOf(type), getWidth() / 2 - 3, getHeight() / 2 + 4);
    }
}
