package gridplay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The main class of the student's JVM. It takes the recorder's orders, one on each line. */
public final class Runner {
    private Runner() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path classes = Paths.get(args[0]);
        BufferedReader orders = new BufferedReader(
                new InputStreamReader(new FileInputStream(FileDescriptor.in), UTF_8));
        Signal.send("ready", true);

        ConsoleUser user = null;
        for (String order = orders.readLine(); order != null; order = orders.readLine()) {
            String[] parts = order.split(" ", 2);
            switch (parts[0]) {
                case "run":
                    user = new ConsoleUser(classes, parts[1]);
                    break;
                case "type":
                    user.lines.add(parts[1]);
                    break;
                case "where":
                    Signal.send("where", Loops.traceOf(user.launch.threads()));
                    break;
                default:
                    WindowUser.start(classes, new Plan(Paths.get(args[1])), parts[1].split(" "));
            }
        }
        // The recorder has gone, and the program must not outlive it.
        Runtime.getRuntime().halt(0);
    }

    /** A run that is left waiting for a line stays so for good, and harms no later one. */
    private static final class ConsoleUser implements Keyboard.Typist, Launch.Listener {
        final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        final Launch launch = new Launch();

        ConsoleUser(Path classes, String main) throws IOException {
            launch.start(classes, main, new Keyboard(this), this);
        }

        @Override
        public String nextLine() throws InterruptedException {
            Signal.send("read", launch.threads().size() == 1);
            return lines.take();
        }

        @Override
        public void noteClosed() {
            Signal.send("closed", true);
        }

        @Override
        public void noteEnd(int code) {
            if (launch.threads().isEmpty()) Signal.send("end", code);
            else Runtime.getRuntime().halt(code);
        }
    }
}
