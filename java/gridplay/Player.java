package gridplay;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Plays the plan's cases on one program, as a person at a terminal or a window would. */
final class Player implements AutoCloseable {
    /** Once a program has hung, later steps get this fraction of the time. */
    private static final int IMPATIENCE = 5;
    /** But they always get this many times as long as its slowest good step. */
    private static final int MARGIN = 3;
    /** A window is timed inside its JVM. This many limits without a word from it mean trouble. */
    private static final int WINDOW_LIMITS = 20;

    private final Plan plan;
    private final Compilation program;
    private final RunFolder folder;
    private StudentJvm jvm;
    private long slowestStep;
    private boolean hasHung;
    private boolean hasSeenWindow;

    Player(Plan plan, Compilation program, RunFolder folder) {
        this.plan = plan;
        this.program = program;
        this.folder = folder;
    }

    boolean mayOpenWindows() {
        return plan.has("sessions")
                && program.facts.uses.stream().anyMatch(plan.pattern("windowClass").asPredicate());
    }

    boolean hasSeenWindow() {
        return hasSeenWindow;
    }

    /** Whether a main class asks for input, or opens a window where there may be one. */
    boolean isInteractive(String main) throws CannotRun, IOException, InterruptedException {
        if (!mayOpenWindows()) return play(main, "probe", 0).screens.size() > 1;
        useWindow(main, "probe");
        return hasSeenWindow;
    }

    /** The number of the set of keys under which the screen changes most. */
    int findKeys(String main) throws CannotRun, IOException, InterruptedException {
        if (plan.number("keySets") < 2) return 0;
        Pattern ignored = plan.pattern("probe.ignored");
        int best = 0;
        int mostScreens = 0;
        for (int keys = 0; keys < plan.number("keySets"); keys++) {
            Run run = play(main, "probe", keys);
            Set<String> different = new HashSet<>();
            for (String screen : run.screens) different.add(ignored.matcher(screen).replaceAll(""));
            if (different.size() > mostScreens) {
                best = keys;
                mostScreens = different.size();
            }
            boolean hasTakenNoKey = run.screens.size() < 2;
            if (hasTakenNoKey || mostScreens > plan.list("probe.lines." + keys).size()) break;
        }
        return best;
    }

    List<Json> playCases(String main, int keys)
            throws CannotRun, IOException, InterruptedException {
        List<Json> runs = new ArrayList<>();
        for (String name : plan.list("cases")) {
            String entry = "case." + name;
            System.out.println("case " + name);
            for (int count = 0; count < plan.number(entry + ".runs"); count++) {
                Run run = play(main, entry, keys);
                runs.add(run.toJson().put("case", name));
                if (run.wasStopped() || !wantsAnother(entry, run)) break;
            }
        }
        return runs;
    }

    List<Json> useWindows(String main) throws CannotRun, IOException, InterruptedException {
        List<Json> sessions = new ArrayList<>();
        for (String name : plan.list("sessions")) {
            System.out.println("case " + name);
            sessions.add(useWindow(main, "session." + name).put("name", name));
            if (!hasSeenWindow) break;
        }
        return sessions;
    }

    @Override
    public void close() {
        if (jvm != null) jvm.close();
        jvm = null;
    }

    /** Chance may end a game before a case has come to its point. */
    private boolean wantsAnother(String entry, Run run) {
        if (!plan.has(entry + ".sign")) return true;
        return run.screens.stream()
                .limit(plan.number(entry + ".within") + 1L)
                .anyMatch(plan.pattern(entry + ".sign").asPredicate());
    }

    private Run play(String main, String entry, int keys)
            throws CannotRun, IOException, InterruptedException {
        folder.prepare(plan.text(entry + ".file"));
        if (jvm == null) jvm = new StudentJvm(program.classes, folder, plan);
        long usual = plan.number("milliseconds");
        long limit = hasHung ? Math.max(usual / IMPATIENCE, slowestStep * MARGIN) : usual;
        Run run = new Run(jvm, plan, Math.min(usual, limit));
        run.play(main, plan.list(entry + ".lines." + keys));
        slowestStep = Math.max(slowestStep, run.slowestStep);
        if (run.hasHung()) noteHang();
        // The class IO of Java 25 keeps the first keyboard that it is given.
        if (!run.leavesJvmClean || program.facts.uses.contains("java.lang.IO")) close();
        return run;
    }

    /** Each session has a JVM of its own, since Swing cannot be put back as it was. */
    private Json useWindow(String main, String entry)
            throws CannotRun, IOException, InterruptedException {
        close();
        folder.prepare(plan.text("probe.file"));
        jvm = new StudentJvm(program.classes, folder, plan);
        jvm.order("window", main + " " + entry);
        List<Json> pictures = new ArrayList<>();
        long limit = (long) WINDOW_LIMITS * plan.number("milliseconds");
        // An action may end the JVM, so each is announced before it is done.
        Json session = new Json().put("lastAction", "start");
        Signal signal = jvm.next(limit);
        for (; signal.is("picture") || signal.is("action"); signal = jvm.next(limit)) {
            if (signal.is("picture")) pictures.add(signal.toJson());
            else session.put("lastAction", new Json.Written(signal.detail));
        }
        close();
        hasSeenWindow = !pictures.isEmpty();
        if (signal.is("hang") || signal.is("timeout")) noteHang();
        return session.put("pictures", pictures).put("ending", signal.toJson());
    }

    private void noteHang() throws CannotRun {
        hasHung = true;
        // While other programs run beside it, a time-out may be the machine's fault.
        if (plan.has("stopsAtTimeout")) throw new CannotRun("crowded", "");
    }
}
