package gridplay;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** One run of a program on a console. It types a line only when the program waits for one. */
final class Run {
    private static final long TRACE_MILLISECONDS = 3000;

    /** What it printed before the first line of input, and after each. */
    final List<String> screens = new ArrayList<>();
    long slowestStep;
    boolean leavesJvmClean;

    private final StudentJvm jvm;
    private final Plan plan;
    private final long limit;
    private final Json ending = new Json();
    private String kind;
    private boolean isInputClosed;

    Run(StudentJvm jvm, Plan plan, long limit) {
        this.jvm = jvm;
        this.plan = plan;
        this.limit = limit;
    }

    void play(String main, List<String> lines) throws IOException, InterruptedException {
        jvm.order("run", main);
        Iterator<String> input = lines.iterator();
        Signal signal = readScreen();
        while (signal.is("read") && input.hasNext() && printedLength() <= mostOutput()) {
            jvm.order("type", input.next());
            signal = readScreen();
        }

        if (signal.is("flood") || printedLength() > mostOutput()) {
            stop("flood");
            ending.put("bytes", mostOutput());
        } else if (signal.is("timeout")) {
            stop("timeout");
            ending.put("seconds", limit / 1000.0);
        } else if (signal.is("read")) {
            kind = "waiting";
            leavesJvmClean = signal.detail.equals("true");
        } else {
            kind = "exit";
            ending.put("code", Integer.parseInt(signal.detail));
            leavesJvmClean = signal.is("end");
        }
    }

    boolean hasHung() {
        return kind.equals("timeout");
    }

    boolean wasStopped() {
        return hasHung() || kind.equals("flood");
    }

    Json toJson() {
        return new Json()
                .put("screens", screens)
                .put("ending", ending.put("kind", kind))
                .put("isInputClosed", isInputClosed);
    }

    private Signal readScreen() throws InterruptedException {
        Signal signal = jvm.next(limit);
        StringBuilder screen = new StringBuilder(signal.printed);
        while (signal.is("closed")) {
            isInputClosed = true;
            signal = jvm.next(limit);
            screen.append(signal.printed);
        }
        if (!signal.is("timeout")) slowestStep = Math.max(slowestStep, jvm.lastWait);
        screens.add(screen.toString());
        return signal;
    }

    /** Asks where a program is that will not stop by itself. */
    private void stop(String why) throws IOException, InterruptedException {
        kind = why;
        jvm.order("where", "");
        Signal answer = jvm.next(TRACE_MILLISECONDS);
        if (answer.is("where")) ending.put("trace", new Json.Written(answer.detail));
    }

    private int printedLength() {
        return screens.stream().mapToInt(String::length).sum();
    }

    private int mostOutput() {
        return plan.number("mostOutput");
    }
}
