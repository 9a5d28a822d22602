package dev.sheaf.cli;

import dev.sheaf.Color;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that draws, whether into a file or in a window. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
class ShowOptions {
    @Mixin
    ViewOptions view;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            converter = Values.Seconds.class,
            description = "The time for animations. Default: 0.")
    double seconds;

    @Option(
            names = "--background",
            paramLabel = "COLOR",
            converter = CssColor.class,
            description = "#RGB, #RRGGBB, #RRGGBBAA or a basic CSS name. Default: transparent.")
    int background = Color.TRANSPARENT;

    @Mixin
    DeviceOptions device;
}
