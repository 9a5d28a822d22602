package dev.sheaf.cli;

import dev.sheaf.cli.demo.Demo;
import dev.sheaf.cli.demo.clips.Clips;
import dev.sheaf.cli.demo.dashboard.Dashboard;
import dev.sheaf.cli.demo.forest.Forest;
import dev.sheaf.cli.demo.gallery.Gallery;
import dev.sheaf.cli.demo.game.Game;
import dev.sheaf.cli.demo.plugin.Plugin;
import dev.sheaf.cli.demo.text.Specimen;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "demo",
        description = "Show a built-in scene in a window or draw it into an image file, or list the scenes.",
        sortOptions = false,
        customSynopsis = "sheaf demo [NAME [-o OUT.png] [OPTIONS]]",
        footer = Viewer.CONTROLS)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DemoCommand implements Callable<Integer> {
    static final List<Demo> DEMOS =
            List.of(Gallery.DEMO, Clips.DEMO, Specimen.DEMO, Dashboard.DEMO, Game.DEMO, Forest.DEMO, Plugin.DEMO);

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "NAME", arity = "0..1", converter = DemoName.class, description = "The scene to draw.")
    @Nullable
    Demo demo;

    @Mixin
    PictureOptions picture;

    @Override
    public Integer call() throws IOException {
        Demo chosen = demo;
        if (chosen != null && picture.output == null) {
            show(chosen);
        } else if (chosen != null) {
            picture.write(spec, chosen);
        } else if (picture.output != null) {
            throw new ParameterException(spec.commandLine(), "Name the demo to draw; 'sheaf demo' lists them");
        } else {
            DEMOS.forEach(each -> spec.commandLine().getOut().printf("%-10s %s%n", each.name(), each.summary()));
        }
        return 0;
    }

    private void show(Demo chosen) {
        if (picture.stats != null) {
            throw new ParameterException(
                    spec.commandLine(), "--stats needs -o; a window has its statistics in its title");
        }
        picture.view.check(spec);
        Viewer.show(spec, chosen.name(), Artwork.of(chosen), picture, false);
    }

    static final class DemoName implements CommandLine.ITypeConverter<Demo> {
        @Override
        public Demo convert(String text) {
            Map<String, Demo> names = new LinkedHashMap<>();
            DEMOS.forEach(each -> names.put(each.name(), each));
            return Values.named(text, names);
        }
    }
}
