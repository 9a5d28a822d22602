package dev.sheaf.cli;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.RendererOptions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that choose a device and switch optimisations off. */
final class DeviceOptions {
    @Option(
            names = "--backend",
            paramLabel = "NAME",
            converter = BackendName.class,
            description =
                    "auto (the default), vulkan, gl or gles. auto prefers a real GPU, then Vulkan; a named one never falls back.")
    RendererOptions backend = RendererOptions.DEFAULT;

    @Option(
            names = "--disable",
            paramLabel = "LIST",
            split = ",",
            hideParamSyntax = true,
            converter = PassName.class,
            description =
                    "Switch off any of merge,cull,reorder,pack,overlap,occlusion,stencil,retain,compositor, or all. The picture stays the same, but for rounding with compositor.")
    List<Switch> disabled = new ArrayList<>();

    /** The optimisations that one name stands for. */
    record Switch(List<Optimization> optimizations) {}

    RendererOptions rendererOptions() {
        return backend.without(
                disabled.stream().flatMap(named -> named.optimizations.stream()).toArray(Optimization[]::new));
    }

    static final class BackendName implements CommandLine.ITypeConverter<RendererOptions> {
        @Override
        public RendererOptions convert(String text) {
            Map<String, RendererOptions> names = new LinkedHashMap<>(Map.of("auto", RendererOptions.DEFAULT));
            for (Backend backend : Backend.values()) {
                names.put(backend.id(), RendererOptions.DEFAULT.withBackend(backend));
            }
            return Values.named(text, names);
        }
    }

    static final class PassName implements CommandLine.ITypeConverter<Switch> {
        @Override
        public Switch convert(String text) {
            Map<String, Switch> names = new LinkedHashMap<>();
            for (Optimization optimization : Optimization.values()) {
                names.put(optimization.name().toLowerCase(Locale.ROOT), new Switch(List.of(optimization)));
            }
            names.put("all", new Switch(List.of(Optimization.values())));
            return Values.named(text, names);
        }
    }
}
