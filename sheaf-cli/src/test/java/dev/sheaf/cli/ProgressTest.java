package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private final StringWriter screen = new StringWriter();
    private final Progress progress = new Progress(new PrintWriter(screen));

    @Test
    void aShortJobSaysNothing() {
        progress.step("drawing");
        progress.close();

        assertThat(screen.toString()).isEmpty();
    }

    @Test
    void eachLineCoversTheOneBeforeAndTheLastIsWiped() {
        progress.step("drawing 20000 x 20000");
        progress.reach(0.25);
        progress.show();
        progress.step("writing \033[2J");
        progress.show();
        progress.close();

        String[] lines = screen.toString().split("\r", -1);
        assertThat(lines[0]).matches("sheaf: drawing 20000 x 20000, 25% \\(\\d+ s\\)");
        assertThat(lines[1]).startsWith("sheaf: writing ?[2J (").hasSameSizeAs(lines[0]);
        assertThat(lines[2]).isEqualTo(" ".repeat(lines[1].strip().length()));
    }

    @Test
    void aWarningStartsOnAnEmptyLine() {
        progress.show();

        progress.yieldingTo(new PrintWriter(screen)).println("sheaf: warning");

        assertThat(screen.toString()).matches("[^\r]+\r +\rsheaf: warning\\R");
    }
}
