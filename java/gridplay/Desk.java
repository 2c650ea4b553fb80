package gridplay;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.PaintEvent;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.swing.JComponent;
import javax.swing.RepaintManager;
import javax.swing.UIManager;

/** Swing's own thread: it takes our work, and tells what the program asked to have repainted. */
final class Desk {
    /** A program may sleep on Swing's thread, to show each step, for this many limits. */
    static final int SLEEPY_FACTOR = 6;
    private static final int TICK = 20;

    /** The window has stopped answering. */
    static final class Hang extends Exception {
        private static final long serialVersionUID = 1;
        final String trace;

        Hang(String trace) {
            this.trace = trace;
        }
    }

    private static final class Request {
        final Component component;
        final Rectangle area;

        Request(Component component, Rectangle area) {
            this.component = component;
            this.area = area;
        }
    }

    private final int limit;
    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private volatile Thread thread;

    /** Our pictures paint the window afresh, and so would hide a missing call of repaint. */
    Desk(int limit) {
        this.limit = limit;
        // A blinking caret is a timer, and would pass for a program at work.
        for (String field : Arrays.asList("TextField", "FormattedTextField", "TextArea")) {
            UIManager.put(field + ".caretBlinkRate", 0);
        }
        RepaintManager.setCurrentManager(new RepaintManager() {
            @Override
            public void addDirtyRegion(JComponent component, int x, int y, int width, int height) {
                requests.add(new Request(component, new Rectangle(x, y, width, height)));
                super.addDirtyRegion(component, x, y, width, height);
            }

            @Override
            public void addDirtyRegion(Window window, int x, int y, int width, int height) {
                requests.add(new Request(window, new Rectangle(x, y, width, height)));
                super.addDirtyRegion(window, x, y, width, height);
            }
        });
        Toolkit.getDefaultToolkit().getSystemEventQueue().push(new EventQueue() {
            @Override
            protected void dispatchEvent(AWTEvent event) {
                thread = Thread.currentThread();
                if (event instanceof PaintEvent) {
                    PaintEvent paint = (PaintEvent) event;
                    requests.add(new Request(paint.getComponent(), paint.getUpdateRect()));
                }
                super.dispatchEvent(event);
            }
        });
    }

    /** For work that may open a dialog, and so not come back until that is answered. */
    void later(Runnable work) {
        EventQueue.invokeLater(work);
    }

    <Answer> Answer ask(Callable<Answer> question) throws Hang, InterruptedException {
        FutureTask<Answer> task = new FutureTask<>(question);
        EventQueue.invokeLater(task);
        for (long patience = (long) limit * SLEEPY_FACTOR; patience > 0; ) {
            try {
                return task.get(TICK, TimeUnit.MILLISECONDS);
            } catch (TimeoutException notYet) {
                boolean isAsleep =
                        thread != null && thread.getState() == Thread.State.TIMED_WAITING;
                patience -= isAsleep ? TICK : TICK * SLEEPY_FACTOR;
            } catch (ExecutionException failed) {
                throw new IllegalStateException(failed.getCause());
            }
        }
        throw new Hang(thread == null ? "" : Loops.traceOf(Collections.singletonList(thread)));
    }

    /** The parts of the picture that were to be repainted since the last call. */
    Set<List<Integer>> takeRepainted() {
        Set<List<Integer>> areas = new LinkedHashSet<>();
        for (Request next = requests.poll(); next != null; next = requests.poll()) {
            Rectangle whole = Windows.boundsOf(next.component);
            if (whole == null) continue;
            Rectangle area = next.area.intersection(new Rectangle(whole.getSize()));
            areas.add(Thing.numbers(whole.x + area.x, whole.y + area.y, area.width, area.height));
        }
        return areas;
    }

    /** Whether a timer is set, or a thread of the student's is at work, so that more may happen. */
    static boolean isBusy() {
        for (Map.Entry<Thread, StackTraceElement[]> each : Thread.getAllStackTraces().entrySet()) {
            Thread other = each.getKey();
            if (other.getState() == Thread.State.WAITING) continue;
            if (other.getName().startsWith("AWT-EventQueue")) continue;
            boolean isTimer =
                    other.getName().matches("TimerQueue|Timer-\\d+|(SwingWorker-)?pool-.*");
            if (isTimer || Arrays.stream(each.getValue()).anyMatch(Launch::isStudents)) return true;
        }
        return false;
    }
}
