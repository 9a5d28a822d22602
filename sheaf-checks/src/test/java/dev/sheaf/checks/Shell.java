package dev.sheaf.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs programs in a folder, as a user would, with a JDK of the test's choice. */
record Shell(Path folder, Path jdk) {
    /** How a program ended, with all that it printed. */
    record Outcome(int status, String output) {}

    Shell(Path folder) {
        this(folder, Path.of(System.getProperty("java.home")));
    }

    /** Returns the home of a JDK of a version, from among those where Linux keeps them. */
    static Optional<Path> findJdk(int version) {
        Path all = Path.of("/usr/lib/jvm");
        Stream<Path> installed = Files.isDirectory(all) ? Project.files(all, 1, "") : Stream.empty();
        return Stream.concat(Stream.of(Path.of(System.getProperty("java.home"))), installed)
                .filter(home -> Files.exists(home.resolve("bin/javac")) && Files.exists(home.resolve("release")))
                .filter(home ->
                        Project.text(home.resolve("release")).matches("(?s).*JAVA_VERSION=\"" + version + "\\b.*"))
                .findFirst();
    }

    /** Runs a program that has to succeed, and returns all that it printed. */
    String run(Object... command) throws IOException, InterruptedException {
        Outcome outcome = attempt(Map.of(), command);
        assertThat(outcome.status).as(outcome.output).isZero();
        return outcome.output;
    }

    Outcome attempt(Map<String, String> variables, Object... command) throws IOException, InterruptedException {
        Path log = Files.createTempFile(folder, "output", ".log");
        List<String> words = Stream.of(command).map(Object::toString).toList();
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("JAVA_HOME", jdk.toString());
        builder.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        builder.environment().putAll(variables);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", words)
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Outcome(process.exitValue(), Project.text(log));
    }
}
