package gridplay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One try at compiling a student's sources. */
final class Compilation {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    /** It keeps its index of the JDK's classes from one program to the next. */
    private static final StandardJavaFileManager FILES =
            COMPILER.getStandardFileManager(null, Locale.ROOT, UTF_8);
    /** An annotation processor would be a student's code, run inside the recorder. */
    private static final List<String> OPTIONS = Arrays.asList("-proc:none", "-g", "-nowarn");
    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final int MOST_ERRORS = 5;

    final Path classes;
    final SourceFacts facts = new SourceFacts();
    private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();

    static Compilation of(Map<String, String> sources, Plan plan, Path classes)
            throws CannotRun, IOException {
        if (sources.isEmpty()) throw new CannotRun("no-source", "");
        Compilation whole = new Compilation(sources, classes);
        // An IDE runs a program despite a broken file that it does not use, such as a unit test.
        Map<String, String> rest = new LinkedHashMap<>(sources);
        Compilation last = whole;
        boolean hasLostMain = false;
        while (!last.errors.isEmpty()) {
            Diagnostic<? extends JavaFileObject> error = last.errors.get(0);
            String broken = error.getSource() == null ? null : rest.remove(pathOf(error));
            if (broken == null || rest.isEmpty()) throw whole.failure();
            boolean isCopy = error.getCode().equals("compiler.err.duplicate.class");
            hasLostMain |= !isCopy && MAIN.matcher(broken).find();
            last = new Compilation(rest, classes);
        }
        List<String> mains = last.facts.mainClasses;
        boolean isOtherProgram = hasLostMain && !MainClass.preferred(mains, plan).isPresent();
        if (last != whole && (mains.isEmpty() || isOtherProgram)) throw whole.failure();
        return last;
    }

    private Compilation(Map<String, String> sources, Path classes) throws IOException {
        this.classes = Files.createDirectories(classes);
        FILES.setLocation(StandardLocation.CLASS_OUTPUT, Collections.singleton(classes.toFile()));
        FILES.setLocation(StandardLocation.CLASS_PATH, Collections.<File>emptyList());
        List<Source> files = new ArrayList<>();
        sources.forEach((path, text) -> files.add(new Source(path, text)));
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        JavacTask task = (JavacTask)
                COMPILER.getTask(new StringWriter(), FILES, found, OPTIONS, null, files);

        Iterable<? extends CompilationUnitTree> units = task.parse();
        if (hasErrors(found)) return;
        task.analyze();
        if (hasErrors(found)) return;
        for (CompilationUnitTree unit : units) {
            facts.read(unit, Trees.instance(task), task.getElements());
        }
        task.generate();
        hasErrors(found);
    }

    private boolean hasErrors(DiagnosticCollector<JavaFileObject> found) {
        errors.addAll(found.getDiagnostics());
        errors.removeIf(each -> each.getKind() != Diagnostic.Kind.ERROR);
        return !errors.isEmpty();
    }

    private static String pathOf(Diagnostic<? extends JavaFileObject> error) {
        return error.getSource() == null ? "" : error.getSource().getName();
    }

    /** The first errors, as javac words them. */
    private CannotRun failure() {
        StringBuilder text = new StringBuilder();
        errors.stream().limit(MOST_ERRORS).forEach(error -> text.append(String.format(
                Locale.ROOT, "%s:%d: error: %s\n",
                pathOf(error), error.getLineNumber(), error.getMessage(Locale.ROOT))));
        return new CannotRun("compile", text.toString());
    }

    /** A file as text, so that the machine's own encoding has no say. */
    private static final class Source extends SimpleJavaFileObject {
        private final String path;
        private final String text;

        Source(String path, String text) {
            super(uriOf(path), Kind.SOURCE);
            this.path = path;
            this.text = text;
        }

        private static URI uriOf(String path) {
            try {
                return new URI("source", null, "/" + path, null);
            } catch (URISyntaxException impossible) {
                throw new IllegalArgumentException(impossible);
            }
        }

        @Override
        public String getName() {
            return path;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A learning system may have renamed Maze.java to Maze-1.java. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
