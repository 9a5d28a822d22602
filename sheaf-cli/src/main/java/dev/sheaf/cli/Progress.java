package dev.sheaf.cli;

import java.io.Console;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * One line that tells how a long job is going, and is gone when that ends. It is written to the process's terminal itself, so it
 * never reaches a file or a pipe.
 */
final class Progress implements AutoCloseable {
    /** A shorter job says nothing. */
    private static final Duration QUIET = Duration.ofSeconds(1);

    private static final Duration PERIOD = Duration.ofMillis(250);

    /** A line that wrapped could not be written over. */
    private static final int MAX_STEP = 44;

    private final @Nullable PrintWriter terminal;
    private final long start = System.nanoTime();
    private @Nullable Timer timer;
    private String step = "";
    private String share = "";
    private int shownLength;

    Progress(@Nullable PrintWriter terminal) {
        this.terminal = terminal;
    }

    /** Starts on a command's job. What the command then prints as a warning takes the line's place. */
    @SuppressWarnings("SystemConsoleNull") // conf/java.options chooses the console that is null without a terminal
    static Progress on(CommandLine command) {
        Console console = System.console();
        Progress progress = new Progress(console == null ? null : console.writer());
        if (console != null) {
            command.setErr(progress.yieldingTo(command.getErr()));
            progress.startTimer();
        }
        return progress;
    }

    /** Names what is being done now. */
    synchronized void step(String name) {
        // A file's name must not steer the terminal.
        String plain = name.replaceAll("\\p{Cc}", "?");
        step = plain.length() > MAX_STEP ? plain.substring(0, MAX_STEP - 3) + "..." : plain;
        share = "";
    }

    /** Says how much of that is done, from 0 to 1. */
    synchronized void reach(double done) {
        share = ", " + Math.round(100 * done) + "%";
    }

    synchronized void show() {
        replaceLine("sheaf: " + step + share + " ("
                + Duration.ofNanos(System.nanoTime() - start).toSeconds() + " s)");
    }

    /** Returns a writer that takes the line away before it passes anything on. */
    PrintWriter yieldingTo(PrintWriter messages) {
        return new PrintWriter(
                new FilterWriter(messages) {
                    @Override
                    public void write(String text, int from, int length) throws IOException {
                        synchronized (Progress.this) {
                            replaceLine("");
                            super.write(text, from, length);
                        }
                    }
                },
                true);
    }

    @Override
    public synchronized void close() {
        if (timer != null) {
            timer.cancel();
            timer = null;
        }
        replaceLine("");
    }

    private synchronized void startTimer() {
        timer = new Timer("sheaf-progress", true);
        TimerTask tick = new TimerTask() {
            @Override
            public void run() {
                synchronized (Progress.this) {
                    if (timer != null) {
                        show();
                    }
                }
            }
        };
        timer.schedule(tick, QUIET.toMillis(), PERIOD.toMillis());
    }

    /** Spaces and a carriage return work on every terminal, which escape codes do not. */
    private void replaceLine(String line) {
        if (terminal != null && (shownLength > 0 || !line.isEmpty())) {
            terminal.print(line + " ".repeat(Math.max(0, shownLength - line.length())) + "\r");
            terminal.flush();
            shownLength = line.length();
        }
    }
}
