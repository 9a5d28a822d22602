package dev.sheaf.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sheaf.Image;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Unpacks the command line's zip in an awkward place, and runs it through a link from another. */
@EnabledIfSystemProperty(named = "sheaf.installed", matches = ".+", disabledReason = "needs mvn -Pinstalled verify")
class ArchiveTest {
    @TempDir
    static Path folder;

    private static Path home;
    private static Path link;

    @BeforeAll
    static void unpack() throws Exception {
        String name = "sheaf-" + System.getProperty("sheaf.installed");
        Files.createDirectory(folder.resolve("my $tools"));
        new Shell(folder)
                .run("unzip", "-q", Project.ROOT.resolve("sheaf-cli/target/" + name + ".zip"), "-d", "my $tools/bin");
        home = folder.resolve("my $tools/bin").resolve(name);
        link = Files.createSymbolicLink(folder.resolve("link"), folder.relativize(home.resolve("bin/sheaf")));
    }

    @ParameterizedTest(name = "JDK {0}")
    @ValueSource(ints = {17, 25})
    void itDrawsASampleAndSaysNothing(int version) throws Exception {
        assumeTrue(Shell.findJdk(version).isPresent(), "needs JDK " + version + " in /usr/lib/jvm");
        Shell shell = new Shell(folder, Shell.findJdk(version).orElseThrow());
        String output = "the island " + version + ".png";

        assertThat(shell.run(link, "render", home.resolve("samples/island.tmx"), "-o", output, "--size=64x48"))
                .isEmpty();

        assertThat(Arrays.stream(Image.read(folder.resolve(output)).toArgb())
                        .distinct()
                        .count())
                .isGreaterThan(10);
    }

    @Test
    void aBackendWithNoDriverIsPassedOverInSilence() throws Exception {
        Map<String, String> noEgl = Map.of("JAVA_OPTS", "-Dorg.lwjgl.egl.libname=none");

        assertThat(new Shell(folder).attempt(noEgl, link, "info").output())
                .contains("the EGL library cannot be loaded")
                .doesNotContain("LWJGL");
    }

    @Test
    void itTellsItsVersion() throws Exception {
        assertThat(new Shell(folder).run(link, "--version"))
                .isEqualTo("sheaf " + System.getProperty("sheaf.installed") + "\n");
    }

    @Test
    void itPassesOnFailuresAndNamesAMissingJava() throws Exception {
        Shell shell = new Shell(folder);

        assertThat(shell.attempt(Map.of(), link).status()).isEqualTo(2);
        assertThat(shell.attempt(Map.of("JAVA_HOME", "/nowhere"), link, "info"))
                .isEqualTo(new Shell.Outcome(
                        1, "sheaf: running needs JDK 17 or newer, but /nowhere/bin/java was not found\n"));
    }

    /** The job is long because it has to wait for a reader of its statistics. The program {@code script} gives it a terminal. */
    @Test
    void aLongJobShowsProgressOnATerminalAndOnlyThere() throws Exception {
        Shell shell = new Shell(folder);
        shell.run("mkfifo", "stats");
        Files.writeString(folder.resolve("dot.svg"), "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>");
        String job = "./link render dot.svg -o dot.png --stats stats";

        String onTerminal = shell.run("sh", "-c", """
                script -qefc '%s' screen </dev/null &
                timeout 60 sh -c "until grep -qs 'writing dot.png' screen; do sleep 0.1; done"
                timeout 60 cat stats >/dev/null && wait $!
                """.formatted(job));
        String inFile = shell.run("sh", "-c", job + " & sleep 3; timeout 60 cat stats >/dev/null && wait $!");

        assertThat(onTerminal)
                .containsPattern("sheaf: writing dot.png \\(\\d+ s\\) *\r")
                .matches("(?s).*\r +\r");
        assertThat(inFile).isEmpty();
    }

    @Test
    void everyJarHasItsLicence() {
        String list = Project.text(home.resolve("licenses/README.txt"));
        List<String> covered = Pattern.compile("(?m)^(\\S+)\\* ")
                .matcher(list)
                .results()
                .map(row -> row.group(1))
                .toList();

        assertThat(Project.files(home.resolve("lib"), 1, ".jar")
                        .map(jar -> jar.getFileName().toString()))
                .isNotEmpty()
                .allMatch(jar -> jar.startsWith("sheaf-") || covered.stream().anyMatch(jar::startsWith));
        assertThat(Project.files(home, 3, "README.txt"))
                .hasSize(2)
                .allSatisfy(readme -> Pattern.compile("[\\w./-]+(\\.txt|LICENSE)")
                        .matcher(Project.text(readme))
                        .results()
                        .forEach(file ->
                                assertThat(readme.resolveSibling(file.group())).isNotEmptyFile()));
    }

    @Test
    void theWindowsLauncherHasItsLineEnds() {
        assertThat(Project.text(home.resolve("bin/sheaf.cmd")))
                .contains("dev.sheaf.cli.Main")
                .doesNotContainPattern("[^\r]\n");
    }
}
