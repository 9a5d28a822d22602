package dev.sheaf.cli;

import dev.sheaf.gpu.GpuException;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Runs a subcommand. The exit status is 0 for success, 2 for a wrong call, and 1 for any other failure. */
@Command(
        name = "sheaf",
        description = "Draws with Sheaf, a GPU renderer for the JVM.",
        subcommands = {
            RenderCommand.class,
            ViewCommand.class,
            DemoCommand.class,
            InspectCommand.class,
            InfoCommand.class
        })
public final class Main {
    private static final int FAILURE = 1;
    private static final int WRONG_CALL = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show Sheaf's version.")
    boolean version;

    @Option(
            names = "--debug",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show the stack trace of a failure.")
    boolean debug;

    private Main() {}

    /** Runs the command and exits. */
    public static void main(String[] arguments) {
        System.setErr(withoutRemarks(System.err));
        System.exit(commandLine().execute(arguments));
    }

    /**
     * Drops what libraries print of faults that Sheaf reports itself: a damaged property list, and a backend with no driver, as
     * EGL is on Windows. Only a program may replace the stream.
     */
    private static PrintStream withoutRemarks(PrintStream err) {
        return new PrintStream(err, true, Charset.defaultCharset()) {
            @Override
            public void println(@Nullable String line) {
                if (line == null || !line.startsWith("BinaryPropertyListParser: ")) {
                    err.println(line);
                }
            }

            @Override
            public void print(@Nullable Object message) {
                if (!String.valueOf(message).startsWith("[LWJGL] Failed to load a library")) {
                    err.print(message);
                }
            }
        };
    }

    /** Returns the command, for running it within this process. */
    public static CommandLine commandLine() {
        Main main = new Main();
        CommandLine sheaf = new CommandLine(main);
        sheaf.getCommandSpec().version("sheaf " + Main.class.getPackage().getImplementationVersion());
        return sheaf.setExpandAtFiles(false)
                .setParameterExceptionHandler((e, arguments) -> reportWrongCall(e))
                .setExecutionExceptionHandler((e, command, parsed) -> main.reportFailure(e, command.getErr()));
    }

    private static int reportWrongCall(ParameterException e) {
        CommandLine command = e.getCommandLine();
        command.getErr().println("sheaf: " + e.getMessage());
        command.getErr().println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return WRONG_CALL;
    }

    private int reportFailure(Exception thrown, PrintWriter err) {
        // picocli wraps errors, such as running out of memory.
        Throwable cause = thrown instanceof CommandLine.ExecutionException ? thrown.getCause() : null;
        Throwable failure = cause == null ? thrown : cause;
        err.println("sheaf: " + describe(failure));
        if (debug) {
            failure.printStackTrace(err);
        }
        return FAILURE;
    }

    private static String describe(Throwable failure) {
        if (failure instanceof UncheckedIOException && failure.getCause() != null) {
            return describe(failure.getCause());
        }
        if (failure instanceof IOException || failure instanceof GpuException) {
            return String.valueOf(failure.getMessage());
        }
        return failure + " (--debug shows where)";
    }
}
