package gridplay;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.RepaintManager;

/** A program's windows at one moment: their pixels, and the things that make them up. */
final class Scene {
    private static final int MOST_PIXELS = 2400;

    final List<Thing> things = new ArrayList<>();
    final Dimension size = new Dimension(1, 1);
    final BufferedImage image;
    /** The program threw something while it painted, which may have been our graphics' fault. */
    boolean hasFailed;

    static Scene paint() {
        return new Scene(true);
    }

    /** Only the things, which is much quicker. */
    static Scene glance() {
        return new Scene(false);
    }

    private Scene(boolean hasPixels) {
        for (Window window : Windows.showing()) {
            Rectangle bounds = Windows.boundsOf(window);
            size.width = Math.min(MOST_PIXELS, bounds.x + bounds.width);
            size.height = Math.min(MOST_PIXELS, Math.max(size.height, bounds.height));
        }
        Dimension pixels = hasPixels ? size : new Dimension(1, 1);
        image = new BufferedImage(
                Math.max(1, pixels.width), Math.max(1, pixels.height), BufferedImage.TYPE_INT_RGB);
        List<Component> parts = Windows.allParts();
        for (Component part : parts) {
            note(part, Windows.boundsOf(part));
            if (part instanceof JTable) noteCells((JTable) part);
        }
        for (Component part : parts) {
            if (!part.isLightweight()) paintNative(part);
        }
    }

    boolean looksLike(Scene other) {
        if (things.size() != other.things.size()) return false;
        for (int at = 0; at < things.size(); at++) {
            if (!things.get(at).toList().equals(other.things.get(at).toList())) return false;
        }
        return true;
    }

    /** A table has no component for each cell, but dresses one up as each in turn. */
    private void noteCells(JTable table) {
        Rectangle whole = Windows.boundsOf(table);
        for (int row = 0; row < table.getRowCount(); row++) {
            for (int col = 0; col < table.getColumnCount(); col++) {
                Rectangle box = table.getCellRect(row, col, false);
                if (!table.getVisibleRect().contains(box.getCenterX(), box.getCenterY())) continue;
                box.translate(whole.x, whole.y);
                note(table.getCellRenderer(row, col).getTableCellRendererComponent(
                        table, table.getValueAt(row, col), false, false, row, col), box);
            }
        }
    }

    private void note(Component part, Rectangle box) {
        if (part instanceof Window) box.setBounds(box.x, -20, box.width, 20);
        String text = Windows.textOf(part);
        boolean isBare = part instanceof Container && !part.isOpaque() && !(part instanceof JLabel);
        if (box.isEmpty() || (isBare && text.isEmpty() && !Windows.isButton(part))) return;

        Icon icon = null;
        if (part instanceof JLabel) icon = ((JLabel) part).getIcon();
        if (part instanceof AbstractButton) icon = ((AbstractButton) part).getIcon();
        String paint = (part.isOpaque() ? Thing.nameOf(part.getBackground()) : "")
                + (text.trim().isEmpty() ? "" : " " + Thing.nameOf(part.getForeground()))
                + (icon instanceof ImageIcon
                        ? " " + Thing.nameOf(((ImageIcon) icon).getImage()) : "");
        things.add(new Thing(Windows.isButton(part) ? "button" : "widget", box, paint, text));
    }

    /** A native component paints all of Swing's that are in it. */
    private void paintNative(Component part) {
        Rectangle bounds = Windows.boundsOf(part);
        Graphics2D graphics = image.createGraphics();
        graphics.translate(bounds.x, bounds.y);
        graphics.setClip(0, 0, bounds.width, bounds.height);
        graphics.setBackground(part.getBackground());
        graphics.clearRect(0, 0, bounds.width, bounds.height);
        graphics.setColor(part.getForeground());
        graphics.setFont(part.getFont());
        // Swing would otherwise paint into a buffer of its own, past our graphics.
        RepaintManager manager = RepaintManager.currentManager(part);
        boolean wasBuffered = manager.isDoubleBufferingEnabled();
        manager.setDoubleBufferingEnabled(false);
        try {
            part.paint(new NotingGraphics(graphics, things));
            // The system draws AWT's own labels and buttons, so their words stand in for them.
            if (!(part instanceof Container)) {
                graphics.drawString(Windows.textOf(part), 2, bounds.height * 2 / 3);
            }
        } catch (RuntimeException thrown) {
            hasFailed = true;
        } finally {
            manager.setDoubleBufferingEnabled(wasBuffered);
            graphics.dispose();
        }
    }
}
