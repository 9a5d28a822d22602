package dev.sheaf.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds a new project with Maven, from the manual's dependency and the README's first example, with a local repository of its own. */
@EnabledIfSystemProperty(named = "sheaf.installed", matches = ".+", disabledReason = "needs mvn -Pinstalled verify")
class InstalledTest {
    private static final Path STAGED = Project.ROOT.resolve("sheaf-bom/target/repository");
    private static final Path TEMPLATE = Project.ROOT.resolve("sheaf-checks/src/test/resources/project");
    private static final int HERO = 0xFFE08020;

    private static final String MAIN = """
            package hello;

            import dev.sheaf.*;
            import dev.sheaf.gpu.*;
            import java.nio.file.Path;

            public class Main {
                public static void main(String[] arguments) throws Exception {
            %s
                    System.out.println("module " + Renderer.class.getModule().getName());
                }
            }
            """;

    @TempDir
    static Path project;

    @BeforeAll
    static void build() throws Exception {
        Path sources = Files.createDirectories(project.resolve("src/main/java/hello"));
        Files.writeString(
                sources.resolve("Main.java"),
                MAIN.formatted(examples("README.md", "java").get(0)));
        Files.writeString(sources.resolveSibling("module-info.java"), "module hello { requires dev.sheaf; }");
        int[] pixels = new int[16 * 16];
        Arrays.fill(pixels, HERO);
        Image.ofArgb(16, 16, pixels).write(project.resolve("hero.png"));

        maven(examples("docs/installing.md", "xml").get(0), "compiler:compile", "dependency:copy-dependencies");
    }

    @ParameterizedTest(name = "JDK {0} with {1}")
    @CsvSource({"17,--class-path", "17,--module-path", "25,--class-path", "25,--module-path"})
    void theFirstExampleDrawsItsPicture(int version, String path) throws Exception {
        Optional<Path> jdk = Shell.findJdk(version);
        assumeTrue(jdk.isPresent(), "needs JDK " + version + " in /usr/lib/jvm");
        boolean modular = path.equals("--module-path");
        Files.deleteIfExists(project.resolve("out.png"));

        String output = new Shell(project)
                .run(
                        jdk.get().resolve("bin/java"),
                        "-XX:TieredStopAtLevel=1",
                        path,
                        "target/classes" + File.pathSeparator + (modular ? "target/dependency" : "target/dependency/*"),
                        modular ? "--module=hello/hello.Main" : "hello.Main");

        assertThat(output).contains(modular ? "module dev.sheaf.gpu" : "module null");
        Image picture = Image.read(project.resolve("out.png"));
        assertThat(new int[] {picture.argb(5, 5), picture.argb(200, 60), picture.argb(48, 48)})
                .containsExactly(Color.TRANSPARENT, 0xFF305070, HERO);
        assertThat(IntStream.range(0, 40 * 12)
                        .filter(at -> Color.red(picture.argb(40 + at % 40, 188 + at / 40)) > 160)
                        .count())
                .as("the pixels of the greeting")
                .isBetween(40L, 300L);
    }

    @Test
    void theBomGivesTheVersions() throws Exception {
        maven(examples("docs/installing.md", "xml").get(1), "dependency:copy-dependencies", "-DoutputDirectory=by-bom");

        assertThat(project.resolve("by-bom/sheaf-scene-" + System.getProperty("sheaf.installed") + ".jar"))
                .exists();
    }

    @Test
    void everyLibraryIsInTheBomAndHasItsSourcesAndJavadoc() throws IOException {
        String bom = Project.text(Project.ROOT.resolve("sheaf-bom/pom.xml"));
        for (String module : Project.modules().stream()
                .filter(name -> !name.equals("sheaf-cli"))
                .toList()) {
            String artifact = module.equals("sheaf-all") ? "sheaf" : module;
            assertThat(bom).contains("<artifactId>" + artifact + "</artifactId>");
            assertThat(entries(artifact, "-sources.jar")).anyMatch(name -> name.endsWith(".java"));
            if (!module.equals("sheaf-natives")) {
                assertThat(entries(artifact, "-javadoc.jar"))
                        .anyMatch(name -> name.endsWith("/package-summary.html"))
                        .noneMatch(name -> name.contains("/internal/"));
            }
        }
    }

    private static List<String> entries(String artifact, String ending) throws IOException {
        List<Path> jars = Project.files(STAGED.resolve("dev/sheaf").resolve(artifact), 2, ending)
                .toList();
        assertThat(jars).as(artifact + ending).isNotEmpty();
        try (ZipFile jar = new ZipFile(jars.get(jars.size() - 1).toFile())) {
            return jar.stream().map(ZipEntry::getName).toList();
        }
    }

    private static void maven(String xml, String firstGoal, String more) throws Exception {
        Files.writeString(
                project.resolve("pom.xml"),
                Project.text(TEMPLATE.resolve("pom.xml")).replace("<!-- The manual's XML goes here. -->", xml));
        Shell.Outcome outcome = new Shell(project)
                .attempt(
                        Map.of(
                                "STAGED",
                                STAGED.toUri().toString(),
                                "FETCHED",
                                Path.of(System.getProperty("sheaf.downloads"))
                                        .toUri()
                                        .toString()),
                        "mvn",
                        "-B",
                        "-q",
                        "--settings=" + TEMPLATE.resolve("settings.xml"),
                        "-Dmaven.repo.local=" + project.resolve("repository"),
                        "-Dcompiler.version=" + pluginVersion("compiler"),
                        "-Ddependency.version=" + pluginVersion("dependency"),
                        firstGoal,
                        more);
        assertThat(outcome.status()).as(outcome.output()).isZero();
    }

    private static String pluginVersion(String plugin) {
        return found("pom.xml", "maven-" + plugin + "-plugin</artifactId>\\s*<version>(.*?)<")
                .get(0);
    }

    private static List<String> examples(String page, String language) {
        return found(page, "(?s)```" + language + "\n(.*?)```");
    }

    private static List<String> found(String file, String pattern) {
        return Pattern.compile(pattern)
                .matcher(Project.text(Project.ROOT.resolve(file)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
