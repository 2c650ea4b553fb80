package gridplay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;

/** The scratch folder in which a program runs. */
final class RunFolder {
    final Path path;
    /** Holds stand-ins for cls and its like, to go first on the program's PATH. */
    final Path commands;

    private final Set<Path> gameFiles = new LinkedHashSet<>();

    RunFolder(Path scratch, Submission submission, SourceFacts facts, Plan plan)
            throws IOException {
        // It lies one folder down, so that "../maze.txt" is ours too.
        path = Files.createDirectories(scratch.toAbsolutePath().resolve("run/here").normalize());
        commands = Files.createDirectories(scratch.toAbsolutePath().resolve("commands"));
        if (File.separatorChar == '/') writeStandIns(plan);
        for (String name : submission.dataFiles) {
            Files.createDirectories(path.resolve(name).getParent());
            Files.write(path.resolve(name), Files.readAllBytes(submission.root.resolve(name)));
        }
        if (!plan.has("file")) return;

        addGameFile(plan.text("file"));
        for (String own : submission.ownPaths()) addGameFile(own);
        // "src/Maze.txt" opens on its author's machine, whatever was handed in.
        for (String name : facts.fileNames) {
            boolean isGameFile = name.toLowerCase(Locale.ROOT).endsWith(plan.text("file"));
            if (isGameFile && !name.contains(":")) addGameFile(name);
        }
    }

    /** Puts a case's file in each place where the program may look for it. */
    void prepare(String gameFile) throws IOException {
        for (Path file : gameFiles) {
            Files.createDirectories(file.getParent());
            Files.write(file, gameFile.getBytes(UTF_8));
        }
    }

    private void addGameFile(String name) {
        try {
            Path file = path.resolve(name).normalize();
            if (file.startsWith(path.getParent())) gameFiles.add(file);
        } catch (InvalidPathException notAPath) {
            // It is a message that ends in the file's name.
        }
    }

    private void writeStandIns(Plan plan) throws IOException {
        for (String name : plan.list("standIns")) {
            Path script = Files.write(commands.resolve(name), plan.text("standIn").getBytes(UTF_8));
            if (!script.toFile().setExecutable(true)) throw new IOException("Cannot run " + script);
        }
    }
}
