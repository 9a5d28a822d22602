package dev.sheaf.internal.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WholeFilesTest {
    private static final int STOPPED = 130;
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    Path folder;

    static final class Stopped {
        private Stopped() {}

        public static void main(String[] arguments) throws IOException {
            WholeFiles.write(Path.of(arguments[0]), out -> System.exit(STOPPED));
        }
    }

    @Test
    void aProgramThatIsStoppedWhileItWritesLeavesOnlyTheOldFile() throws Exception {
        Path file = Files.writeString(folder.resolve("a.png"), "old");

        Process program = new ProcessBuilder(JAVA, "-cp", CLASS_PATH, Stopped.class.getName(), file.toString()).start();

        assertThat(program.waitFor()).isEqualTo(STOPPED);
        assertThat(folder.toFile().list()).containsExactly("a.png");
        assertThat(file).hasContent("old");
    }

    static final class Writing {
        private Writing() {}

        public static void main(String[] arguments) throws IOException {
            WholeFiles.write(Path.of(arguments[0]), out -> out.write('b'));
            WholeFiles.write(Path.of(arguments[0]), out -> out.write('c'));
        }
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({
        "{ printf a; write /dev/stdout; printf d; } > log, abcd",
        "ln -s /dev/stderr link; { write link; printf d >&2; } 2>> log; rm link, oldbcd",
        "write /dev/fd/7 7>> log, oldbc",
        "write /dev/stdout | cat >> log, oldbc",
        "! write /dev/stdin < log, old"
    })
    void aFileBehindAStreamOfTheProgramLosesNothing(String script, String content) throws Exception {
        Path log = Files.writeString(folder.resolve("log"), "old");
        String define = "write() { \"$0\" '" + Writing.class.getName() + "' $1; }; ";
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", define + script, JAVA).directory(folder.toFile());
        shell.environment().put("CLASSPATH", CLASS_PATH);
        // The JVM would announce these on its standard error.
        shell.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));

        assertThat(shell.start().waitFor()).isZero();
        assertThat(log).hasContent(content);
    }

    @Test
    void twoFilesOfOneFolderCanBeOnTheirWayAtOnce() throws IOException {
        WholeFiles.write(folder.resolve("a"), outer -> {
            outer.write('a');
            WholeFiles.write(folder.resolve("b"), inner -> inner.write('b'));
        });

        assertThat(folder.resolve("a")).hasContent("a");
        assertThat(folder.resolve("b")).hasContent("b");
    }
}
