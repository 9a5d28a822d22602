package dev.sheaf.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs other processes for a test. */
public final class Programs {
    private Programs() {}

    /** Returns the command that runs a class on this JDK, to which arguments can be added. An option may replace the class path. */
    public static List<String> java(Class<?> main, String... options) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(options));
        command.add(main.getName());
        return command;
    }

    /** Returns the exit status of a program that writes to files. One that does not end in time is killed, and fails the test. */
    public static int run(ProcessBuilder program, int seconds) throws IOException, InterruptedException {
        Process process = program.start();
        try {
            assertThat(process.waitFor(seconds, TimeUnit.SECONDS))
                    .as("%s ends", program.command().get(0))
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return process.exitValue();
    }
}
