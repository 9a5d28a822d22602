package dev.sheaf.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

class JavadocTest {
    private final List<String> missing = new ArrayList<>();
    private int types;

    @Test
    void everyTypeOfTheApiAndEveryMethodThatIsNotPlainHasAComment() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null,
                    files,
                    null,
                    null,
                    null,
                    files.getJavaFileObjectsFromPaths(Project.apiFiles("src/main/java", ".java")));
            for (CompilationUnitTree unit : task.parse()) {
                unit.getTypeDecls()
                        .forEach(
                                type -> checkType(Trees.instance(task), new TreePath(new TreePath(unit), type), false));
            }
        }

        assertThat(types).isGreaterThan(100);
        assertThat(missing).isEmpty();
    }

    @Test
    void everyPackageSaysWhatItIsFor() {
        assertThat(Project.modules().stream()
                        .flatMap(module -> Project.files(
                                Project.ROOT.resolve(module).resolve("src/main/java"), Integer.MAX_VALUE, ".java"))
                        .filter(file -> !file.endsWith("module-info.java"))
                        .map(file -> file.resolveSibling("package-info.java"))
                        .distinct())
                .allMatch(Files::exists);
    }

    private void checkType(Trees trees, TreePath path, boolean inInterface) {
        if (!(path.getLeaf() instanceof ClassTree type) || !isVisible(type.getModifiers(), inInterface)) {
            return;
        }
        types++;
        if (trees.getDocComment(path) == null) {
            missing.add(type.getSimpleName().toString());
        }
        boolean isInterface = type.getKind() == Tree.Kind.INTERFACE;
        List<MethodTree> methods = type.getMembers().stream()
                .filter(MethodTree.class::isInstance)
                .map(MethodTree.class::cast)
                .filter(method -> isVisible(method.getModifiers(), isInterface))
                .toList();
        Set<String> explained = methods.stream()
                .filter(method -> trees.getDocComment(new TreePath(path, method)) != null)
                .map(method -> method.getName().toString())
                .collect(toSet());
        methods.stream()
                .filter(method -> !explained.contains(method.getName().toString()) && !isPlain(method))
                .forEach(method -> missing.add(
                        type.getSimpleName() + "." + method.getName() + "(" + method.getParameters() + ")"));
        type.getMembers().forEach(member -> checkType(trees, new TreePath(path, member), isInterface));
    }

    /** Overrides and constructors are taken to explain themselves, and so is a method with two parameters at most, or only a place. */
    private static boolean isPlain(MethodTree method) {
        return method.getReturnType() == null
                || method.getParameters().size() <= 2
                || method.getParameters().stream()
                        .allMatch(each -> each.getName().toString().matches("d?[xyz]|width|height|index"))
                || method.getModifiers().getAnnotations().toString().contains("@Override");
    }

    private static boolean isVisible(ModifiersTree modifiers, boolean inInterface) {
        Set<Modifier> flags = modifiers.getFlags();
        return inInterface
                ? !flags.contains(Modifier.PRIVATE)
                : flags.contains(Modifier.PUBLIC) || flags.contains(Modifier.PROTECTED);
    }
}
