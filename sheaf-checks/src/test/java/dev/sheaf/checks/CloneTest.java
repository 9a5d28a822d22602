package dev.sheaf.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(
        named = "sheaf.clone",
        matches = ".*",
        disabledReason = "builds everything again; needs -Dsheaf.clone")
class CloneTest {
    @Test
    void theLauncherOfAFreshCloneBuildsQuietlyAndDraws(@TempDir Path folder) throws Exception {
        Shell shell = new Shell(folder);
        shell.run("git", "clone", "--quiet", Project.ROOT, "a clone");

        assertThat(shell.run(folder.resolve("a clone/sheaf"), "render", "a clone/samples/island.tmx", "-o", "out.png"))
                .isEmpty();

        assertThat(folder.resolve("out.png")).isNotEmptyFile();
        assertThat(folder.resolve("a clone/sheaf-cli/target/launcher/lib/classes.jsa"))
                .exists();
    }
}
