package gridplay;

import java.awt.Component;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

/** Uses a program's window as the plan says, and sends a picture after each action. */
final class WindowUser implements Keyboard.Typist, Launch.Listener {
    private static final int TICK = 20;
    /** A program that asks for more lines than this, and shows no window, is a console's. */
    private static final int MOST_ANSWERS = 12;
    /** A window may still come this long after the main method has ended. */
    private static final int LATE_WINDOW = 500;
    /** While a timer or a thread is at work, the window must be still for this long. */
    private static final int QUIET = 400;
    private static final int QUIET_IN_RUN = 2500;
    /** A window that changes for longer than this after one action moves by itself. */
    private static final int RESTLESS = 2000;
    private static final int LONGEST_GLANCE = 50;
    private static final int MOST_RESTLESS = 3;

    private final Plan plan;
    private final String entry;
    private final String size;
    private final Launch launch = new Launch();
    private final AtomicInteger answers = new AtomicInteger();
    private final List<String> dialogs = new ArrayList<>();
    private final Album album;
    private volatile boolean isIdle;
    private boolean hasFilledField;
    private int restless;
    private Desk desk;
    private Controls controls;
    private String action = "start";

    /** The words are the main class and the plan's entry. */
    static void start(Path classes, Plan plan, String[] words) {
        WindowUser user = new WindowUser(plan, words[1]);
        new Thread(() -> {
            try {
                user.use(classes, words[0]);
                Signal.send("end", 0);
            } catch (Desk.Hang hang) {
                Signal.send("hang", hang.trace);
            } catch (IOException | InterruptedException | RuntimeException | Error trouble) {
                Signal.send("trouble", trouble.toString());
            }
        }).start();
    }

    private WindowUser(Plan plan, String entry) {
        this.plan = plan;
        this.entry = entry;
        size = plan.text(entry + ".size");
        album = new Album(plan.number("pictureBytes"));
    }

    @Override
    public String nextLine() throws InterruptedException {
        if (answers.incrementAndGet() > MOST_ANSWERS) {
            isIdle = true;
            new CountDownLatch(1).await();
        }
        return size;
    }

    @Override
    public void noteClosed() {}

    @Override
    public void noteEnd(int code) {
        isIdle = true;
    }

    private void use(Path classes, String main)
            throws Desk.Hang, IOException, InterruptedException {
        // Without a display the program is still started, to see whether it wants one.
        if (!GraphicsEnvironment.isHeadless()) {
            desk = new Desk(plan.number("milliseconds"));
            controls = new Controls(plan);
        }
        launch.start(classes, main, new Keyboard(this), this);
        if (!awaitWindow()) return;
        Scene scene = settle();
        if (desk.ask(() -> controls.fillField(size))) {
            hasFilledField = true;
            scene = settle();
        }
        // Some windows have no forest until a run is started.
        if ((hasFilledField || !Aim.seesGrid(scene)) && press("new")) scene = settle();
        send(scene, null);

        Random random = new Random(size.hashCode());
        for (String next : plan.list(entry + ".actions")) {
            String[] words = next.split(" ");
            action = words[0];
            Signal.send("action", action);
            if (!action.equals("click")) {
                if (!press(action)) continue;
                scene = settle();
                send(scene, null);
                continue;
            }
            for (Point point : Aim.choose(scene, Integer.parseInt(words[1]), random)) {
                desk.later(() -> controls.click(point));
                scene = settle();
                send(scene, point);
            }
        }
    }

    private boolean awaitWindow() throws Desk.Hang, InterruptedException {
        int idle = 0;
        for (int waited = 0; waited < plan.number("milliseconds"); waited += TICK) {
            if (desk != null) {
                answerDialog();
                if (!desk.ask(Windows::showing).isEmpty()) return true;
            }
            idle = isIdle ? idle + TICK : 0;
            if (idle > LATE_WINDOW) return false;
            Thread.sleep(TICK);
        }
        throw new Desk.Hang(Loops.traceOf(launch.threads()));
    }

    /** Returns whether there is such a button. */
    private boolean press(String name) throws Desk.Hang, InterruptedException {
        Component button = desk.ask(() -> controls.buttons().get(name));
        if (button != null) desk.later(() -> Controls.press(button));
        return button != null;
    }

    private boolean answerDialog() throws Desk.Hang, InterruptedException {
        String said = desk.ask(() -> controls.answerDialog(size));
        if (said != null) dialogs.add(said);
        return said != null;
    }

    /** Waits until the window has done what it was going to do. */
    private Scene settle() throws Desk.Hang, InterruptedException {
        boolean isRun = action.equals("complete");
        int most = isRun ? Desk.SLEEPY_FACTOR * plan.number("milliseconds") : RESTLESS;
        Scene scene = desk.ask(Scene::glance);
        int still = 0;
        int glances = 0;
        for (int waited = 0; waited < most; ) {
            long start = System.nanoTime();
            boolean isBusy = Desk.isBusy();
            boolean hasAnswered = answerDialog();
            if (isBusy || hasAnswered) Thread.sleep(TICK);
            Scene next = desk.ask(Scene::glance);
            // A slow machine has given the program less time than its clock says.
            int took = (int) Math.min(LONGEST_GLANCE, 1 + (System.nanoTime() - start) / 1_000_000);
            boolean isSame = next.looksLike(scene) && !hasAnswered;
            waited += took;
            still = isSame ? still + took : 0;
            glances = isSame ? glances + 1 : 0;
            scene = next;
            // A program that is not busy may have ended its work just after the glance before.
            if (isBusy ? still >= (isRun ? QUIET_IN_RUN : QUIET) : glances >= 2) {
                restless = 0;
                return scene;
            }
        }
        restless++;
        return scene;
    }

    private void send(Scene glance, Point click)
            throws Desk.Hang, IOException, InterruptedException {
        Scene scene = desk.ask(Scene::paint);
        Signal.send("picture", album.add(scene)
                .put("action", action)
                .put("click", click == null ? null : Thing.numbers(click.x, click.y))
                .put("buttons", desk.ask(controls::labels))
                .put("repainted", desk.ask(desk::takeRepainted))
                .put("dialogs", dialogs)
                .put("isSizeAsked", answers.get() > 0 || hasFilledField || controls.hasTyped)
                .put("listensOnWindow", desk.ask(Windows::listenToMouse))
                .put("isBusy", Desk.isBusy())
                .put("isSteady", restless == 0 && scene.looksLike(glance) && !scene.hasFailed));
        dialogs.clear();
        if (restless >= MOST_RESTLESS) throw new IllegalStateException("It never stands still.");
    }
}
