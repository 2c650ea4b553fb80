package gridplay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;

/**
 * Compiles a student's program, uses it as a person would, and writes down what happened. It
 * judges nothing, and never runs the student's code itself: {@link StudentJvm} does that.
 *
 * <p>Its one argument is the plan's file. Each line of its input is one program: its folder, a
 * tab, and an empty scratch folder. It writes record.json there, and then prints "done". It lives
 * from one program to the next because a compiler that has warmed up is ten times as fast.
 */
public final class Recorder {
    private static final int RECORD_VERSION = 1;

    private Recorder() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Plan plan = new Plan(Paths.get(args[0]));
        BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String job = jobs.readLine(); job != null; job = jobs.readLine()) {
            String[] folders = job.split("\t");
            Path scratch = Paths.get(folders[1]);
            Json record = new Json().put("version", RECORD_VERSION);
            try {
                record(plan, new Submission(Paths.get(folders[0]), plan), scratch, record);
            } catch (CannotRun stop) {
                record.put("failure", stop.toJson());
            } catch (IOException | RuntimeException | StackOverflowError trouble) {
                record.put("failure", new CannotRun("machine", trouble.toString()).toJson());
            }
            Files.write(scratch.resolve("record.json"), record.toString().getBytes(UTF_8));
            System.out.println("done");
        }
    }

    private static void record(Plan plan, Submission submission, Path scratch, Json record)
            throws CannotRun, IOException, InterruptedException {
        record.put("sources", submission.sources).put("ownFiles", submission.ownFiles());
        Compilation program = Compilation.of(submission.sources, plan, scratch.resolve("classes"));
        record.put("places", program.facts.places);
        if (plan.list("cases").isEmpty()) return;

        RunFolder folder = new RunFolder(scratch, submission, program.facts, plan);
        try (Player player = new Player(plan, program, folder)) {
            String main = MainClass.choose(program.facts.mainClasses, plan, player);
            record.put("main", main);
            if (player.mayOpenWindows()) {
                List<Json> sessions = player.useWindows(main);
                record.put("sessions", sessions);
                if (player.hasSeenWindow()) return;
            }
            int keys = player.findKeys(main);
            record.put("keys", keys).put("runs", player.playCases(main, keys));
        }
    }
}
