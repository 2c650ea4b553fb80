package gridplay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A JVM that runs one student's code and nobody else's. {@link Runner} is its other end. */
final class StudentJvm implements AutoCloseable {
    private static final long START_MILLISECONDS = 60_000;
    private static final long TICK_MILLISECONDS = 50;

    /** How long the last call of next had to wait. */
    long lastWait;

    private final Process process;
    private final int mostOutput;
    private final BlockingQueue<Signal> signals = new LinkedBlockingQueue<>();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final ByteArrayOutputStream signalText = new ByteArrayOutputStream();
    private boolean isInSignal;
    private boolean isFlooded;

    StudentJvm(Path classes, RunFolder folder, Plan plan)
            throws CannotRun, IOException, InterruptedException {
        mostOutput = plan.number("mostOutput");
        List<String> command = new ArrayList<>();
        command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(plan.list("jvmOptions"));
        String ours = System.getProperty("java.class.path").split(File.pathSeparator)[0];
        command.addAll(Arrays.asList("-cp", ours, Runner.class.getName()));
        command.add(classes.toAbsolutePath().toString());
        command.add(plan.file.toString());

        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().merge("PATH", folder.commands.toString(),
                (path, first) -> first + File.pathSeparator + path);
        process = builder.directory(folder.path.toFile()).start();
        Thread listener = new Thread(this::listen);
        listener.setDaemon(true);
        listener.start();

        Signal first = next(START_MILLISECONDS);
        if (!first.is("ready")) {
            close();
            throw new CannotRun("machine", "Java did not start. " + first.printed);
        }
    }

    void order(String kind, String detail) {
        try {
            process.getOutputStream().write((kind + " " + detail + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException hasExited) {
            // The signal "exit" is on its way.
        }
    }

    /** It counts ticks and reads no clock, so a machine that was asleep has used up no time. */
    Signal next(long milliseconds) throws InterruptedException {
        for (lastWait = 0; lastWait < milliseconds; lastWait += TICK_MILLISECONDS) {
            Signal signal = signals.poll(TICK_MILLISECONDS, TimeUnit.MILLISECONDS);
            if (signal != null) return signal;
        }
        return new Signal("timeout", "null", takePrinted());
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private void listen() {
        byte[] chunk = new byte[8192];
        try (InputStream output = process.getInputStream()) {
            for (int count = output.read(chunk); count >= 0; count = output.read(chunk)) {
                take(chunk, count);
            }
            signals.add(new Signal("exit", "" + process.waitFor(), takePrinted()));
        } catch (IOException | InterruptedException wasClosed) {
            signals.add(new Signal("exit", "1", takePrinted()));
        }
    }

    private synchronized void take(byte[] chunk, int count) {
        for (int at = 0; at < count; at++) {
            if (!isInSignal && chunk[at] == Signal.START) {
                isInSignal = true;
            } else if (!isInSignal) {
                if (!isFlooded) printed.write(chunk[at]);
            } else if (chunk[at] != '\n') {
                signalText.write(chunk[at]);
            } else {
                String[] parts = (new String(signalText.toByteArray(), UTF_8) + " ").split(" ", 2);
                signals.add(new Signal(parts[0], parts[1].trim(), takePrinted()));
                signalText.reset();
                isInSignal = false;
            }
        }
        if (printed.size() > mostOutput) {
            isFlooded = true;
            signals.add(new Signal("flood", "null", takePrinted()));
        }
    }

    private synchronized String takePrinted() {
        String text = new String(printed.toByteArray(), UTF_8);
        printed.reset();
        return text;
    }
}
