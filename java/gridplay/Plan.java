package gridplay;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;

/** What to do with each program. models/grading/java/plan.ts writes it, and explains each entry. */
final class Plan {
    final Path file;
    private final Properties entries = new Properties();

    Plan(Path file) throws IOException {
        this.file = file.toAbsolutePath();
        try (Reader reader = Files.newBufferedReader(file)) {
            entries.load(reader);
        }
    }

    boolean has(String name) {
        return entries.containsKey(name);
    }

    String text(String name) {
        return entries.getProperty(name, "");
    }

    int number(String name) {
        return Integer.parseInt(entries.getProperty(name, "0"));
    }

    /** Each item of a list ends with a line end. */
    List<String> list(String name) {
        if (text(name).isEmpty()) return Collections.emptyList();
        List<String> items = Arrays.asList(text(name).split("\n", -1));
        return items.subList(0, items.size() - 1);
    }

    Pattern pattern(String name) {
        return Pattern.compile(text(name));
    }
}
