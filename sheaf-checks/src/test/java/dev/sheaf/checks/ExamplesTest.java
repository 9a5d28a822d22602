package dev.sheaf.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles the Java in the README and the manual. A page becomes a class, and each of its examples the body of a method. What
 * those take for granted, such as a canvas, is declared under src/test/resources/examples: in common.txt, or in a file with the
 * page's name, whose imports and members take precedence.
 */
class ExamplesTest {
    private static final Path GIVENS = Project.ROOT.resolve("sheaf-checks/src/test/resources/examples");

    @TempDir
    Path folder;

    @Test
    void everyExampleCompiles() throws IOException {
        List<Path> pages = Stream.concat(
                        Stream.of(Project.ROOT.resolve("README.md")),
                        Project.files(Project.ROOT.resolve("docs"), 1, ".md"))
                .toList();

        assertThat(pages.stream().filter(page -> Project.text(page).contains("```java")))
                .hasSizeGreaterThan(15);
        assertThat(errors(pages))
                .as("errors; what an example takes for granted is declared in " + GIVENS)
                .isEmpty();
    }

    @Test
    void aWrongExampleIsFoundAtItsLine() throws IOException {
        Path page = Files.writeString(
                folder.resolve("wrong.md"), "# Wrong\n\n```java\ncanvas.save();\ncanvas.flush();\n```\n");

        assertThat(errors(List.of(page)))
                .singleElement()
                .asString()
                .startsWith("wrong.md:5: ")
                .contains("flush");
    }

    private List<String> errors(List<Path> pages) throws IOException {
        List<Path> sources = new ArrayList<>(List.of(write("common", "Object", "")));
        for (Path page : pages) {
            sources.add(write(page.getFileName().toString().replace(".md", ""), "Page_common", methods(page)));
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(found, null, UTF_8)) {
            List<String> options = List.of("-proc:none", "-d", folder.toString());
            compiler.getTask(null, files, found, options, null, files.getJavaFileObjectsFromPaths(sources))
                    .call();
        }
        return found.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .map(each -> Path.of(each.getSource().toUri())
                                .getFileName()
                                .toString()
                                .replace(".java", ".md") + ":" + each.getLineNumber() + ": " + each.getMessage(null))
                .toList();
    }

    /** All that comes before the methods shares the first line with them, so that the lines keep the page's numbers. */
    private Path write(String name, String parent, String methods) throws IOException {
        Map<Boolean, String> own = givens(name);
        String source = Project.apiPackages().stream()
                        .map(api -> "import " + api + ".*;")
                        .collect(joining())
                + givens("common").get(true)
                + own.get(true)
                + "abstract class Page_" + name.replace('-', '_') + " extends " + parent + " {" + own.get(false)
                + methods + "}";
        return Files.writeString(folder.resolve(name + ".java"), source);
    }

    /** Returns the imports under true, and the members under false. */
    private static Map<Boolean, String> givens(String name) {
        Path file = GIVENS.resolve(name + ".txt");
        return (Files.exists(file) ? Project.text(file) : "")
                .lines()
                .collect(partitioningBy(line -> line.startsWith("import "), joining(" ")));
    }

    private static String methods(Path page) {
        StringBuilder methods = new StringBuilder();
        boolean inExample = false;
        for (String line : Project.text(page).lines().toList()) {
            if (line.strip().equals("```java")) {
                methods.append("void example").append(methods.length()).append("() throws Exception {");
                inExample = true;
            } else if (inExample) {
                inExample = !line.strip().equals("```");
                methods.append(inExample ? line : "}");
            }
            methods.append('\n');
        }
        return methods.toString();
    }
}
