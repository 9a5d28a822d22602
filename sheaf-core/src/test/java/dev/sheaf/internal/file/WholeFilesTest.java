package dev.sheaf.internal.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFilesTest {
    private static final int STOPPED = 130;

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
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        Process program = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Stopped.class.getName(), file.toString())
                .start();

        assertThat(program.waitFor()).isEqualTo(STOPPED);
        assertThat(folder.toFile().list()).containsExactly("a.png");
        assertThat(file).hasContent("old");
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
