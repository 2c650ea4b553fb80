package gridplay;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** What the compiler sees in a program. A comment or a text cannot pass for any of it. */
final class SourceFacts extends TreePathScanner<Void, Void> {
    /** Each has a kind, a name, a file and a line. */
    final List<Json> places = new ArrayList<>();
    final List<String> mainClasses = new ArrayList<>();
    /** The JDK's classes and methods that it uses, such as java.lang.System.console. */
    final Set<String> uses = new LinkedHashSet<>();
    /** Its texts that look like the name of a file. */
    final Set<String> fileNames = new LinkedHashSet<>();

    private CompilationUnitTree unit;
    private Trees trees;
    private Elements elements;

    void read(CompilationUnitTree next, Trees nextTrees, Elements nextElements) {
        unit = next;
        trees = nextTrees;
        elements = nextElements;
        scan(unit, null);
    }

    @Override
    public Void visitImport(ImportTree tree, Void nothing) {
        note("import", tree.getQualifiedIdentifier().toString(), tree);
        return null;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void nothing) {
        Element method = trees.getElement(getCurrentPath());
        if (method != null && method.getKind() == ElementKind.METHOD && tree.getBody() != null) {
            boolean isEmpty = tree.getBody().getStatements().isEmpty();
            note(isEmpty ? "stub" : "method", tree.getName().toString(), tree.getBody());
            // From Java 25 on, a main method need not be static, nor take arguments.
            if (method.toString().matches("main\\((java\\.lang\\.String(\\[]|\\.{3}))?\\)")) {
                TypeElement owner = (TypeElement) method.getEnclosingElement();
                String name = elements.getBinaryName(owner).toString();
                if (!mainClasses.contains(name)) mainClasses.add(name);
            }
        }
        return super.visitMethod(tree, nothing);
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void nothing) {
        noteUse(tree);
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
        noteUse(tree);
        return super.visitMemberSelect(tree, nothing);
    }

    @Override
    public Void visitLiteral(LiteralTree tree, Void nothing) {
        String text = String.valueOf(tree.getValue());
        if (text.matches("(?i).*\\.txt") && fileNames.add(text)) note("file", text, tree);
        return null;
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void nothing) {
        Tree.Kind kind = tree.getKind();
        boolean isComparison = kind == Tree.Kind.EQUAL_TO || kind == Tree.Kind.NOT_EQUAL_TO;
        if (isComparison && isString(tree.getLeftOperand()) && isString(tree.getRightOperand())) {
            note("identity", "String", tree);
        }
        return super.visitBinary(tree, nothing);
    }

    private boolean isString(ExpressionTree operand) {
        TreePath path = new TreePath(getCurrentPath(), operand);
        return String.valueOf(trees.getTypeMirror(path)).equals("java.lang.String");
    }

    private void noteUse(Tree tree) {
        Element used = trees.getElement(getCurrentPath());
        if (used == null) return;
        String name = "";
        if (used instanceof TypeElement) name = used.toString();
        if (used.getKind() == ElementKind.METHOD) {
            name = used.getEnclosingElement() + "." + used.getSimpleName();
        }
        if (name.startsWith("java") && uses.add(name)) note("use", name, tree);
    }

    private void note(String kind, String name, Tree tree) {
        long start = trees.getSourcePositions().getStartPosition(unit, tree);
        if (start < 0) return;
        places.add(new Json()
                .put("kind", kind)
                .put("name", name)
                .put("file", unit.getSourceFile().getName())
                .put("line", unit.getLineMap().getLineNumber(start)));
    }
}
