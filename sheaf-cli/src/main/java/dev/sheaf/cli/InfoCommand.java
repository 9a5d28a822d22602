package dev.sheaf.cli;

import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.DeviceReport;
import dev.sheaf.gpu.Renderer;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "info", description = "List the graphics devices found, and why any was rejected.")
final class InfoCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    CommandSpec spec;

    /** A machine with no device is an answer and not a failure, so this always succeeds. */
    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        for (DeviceReport report : Renderer.devices()) {
            out.printf("%-7s %s%n", report.backend().id(), describe(report));
        }
    }

    private static String describe(DeviceReport report) {
        DeviceInfo device = report.device();
        if (device == null) {
            return "no device: " + report.problem();
        }
        String found = device.name() + "; " + device.version() + (device.software() ? "; software" : "");
        return report.isUsable() ? found : found + "; rejected: " + report.problem();
    }
}
