package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DeviceProvider;
import dev.sheaf.gpu.device.DeviceProvider.Candidate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks the installed backends for their devices, and picks one. */
final class DeviceSearch {
    private static final String NO_NATIVES =
            "LWJGL's natives for this platform cannot be loaded; put their jars on the class path, or name them with --add-modules org.lwjgl.natives,org.lwjgl.vma.natives";

    private final List<DeviceReport> reports = new ArrayList<>();
    private final BiFunction<DeviceProvider, Backend, List<Candidate>> finder;

    private DeviceSearch(BiFunction<DeviceProvider, Backend, List<Candidate>> finder) {
        this.finder = finder;
    }

    static List<DeviceReport> all() {
        DeviceSearch search = new DeviceSearch(DeviceProvider::find);
        for (Backend backend : Backend.values()) {
            search.find(backend);
        }
        return List.copyOf(search.reports);
    }

    /** Returns a function that opens the best device, and from then on that same one, so that a loss never leads to a worse. */
    static Supplier<Device> opener(RendererOptions options) {
        AtomicReference<Candidate> chosen = new AtomicReference<>();
        return () -> {
            Candidate known = chosen.get();
            return known != null
                    ? known.open(options.debug)
                    : openBest(options, DeviceProvider::find, candidate -> {
                        Device device = candidate.open(options.debug);
                        chosen.set(candidate);
                        return device;
                    });
        };
    }

    /** Opens the first real GPU in the order of the backends, or else the first software driver. */
    static <T> T openBest(
            RendererOptions options,
            BiFunction<DeviceProvider, Backend, List<Candidate>> finder,
            Function<Candidate, T> opener) {
        DeviceSearch search = new DeviceSearch(finder);
        List<Candidate> software = new ArrayList<>();
        for (Backend backend : options.backend == null ? List.of(Backend.values()) : List.of(options.backend)) {
            List<Candidate> hardware = new ArrayList<>();
            for (Candidate candidate : search.find(backend)) {
                (candidate.info().software() ? software : hardware).add(candidate);
            }
            T device = search.openFirst(hardware, opener);
            if (device != null) {
                return device;
            }
        }
        T device = search.openFirst(software, opener);
        if (device == null) {
            throw new GpuException(search.explain());
        }
        return device;
    }

    /** Reports on a backend's devices, and returns those that are usable. */
    private List<Candidate> find(Backend backend) {
        List<Candidate> usable = new ArrayList<>();
        try {
            for (Candidate candidate : finder.apply(provider(backend), backend)) {
                reports.add(new DeviceReport(backend, candidate.info(), candidate.rejection()));
                if (candidate.rejection() == null) {
                    usable.add(candidate);
                }
            }
        } catch (GpuException e) {
            reports.add(new DeviceReport(backend, null, e.getMessage()));
        } catch (LinkageError e) {
            reports.add(new DeviceReport(backend, null, NO_NATIVES));
        }
        return usable;
    }

    private <T> @Nullable T openFirst(List<Candidate> candidates, Function<Candidate, T> opener) {
        for (Candidate candidate : candidates) {
            try {
                return opener.apply(candidate);
            } catch (GpuException e) {
                reports.add(new DeviceReport(candidate.info().backend(), candidate.info(), e.getMessage()));
            } catch (LinkageError e) {
                reports.add(new DeviceReport(candidate.info().backend(), candidate.info(), NO_NATIVES));
            }
        }
        return null;
    }

    private static DeviceProvider provider(Backend backend) {
        for (DeviceProvider provider :
                ServiceLoader.load(DeviceProvider.class, DeviceProvider.class.getClassLoader())) {
            if (provider.provides(backend)) {
                return provider;
            }
        }
        throw new GpuException("its module is missing; add the dependency dev.sheaf:sheaf");
    }

    /** Backends that fail in the same way, as OpenGL and GLES do, share one clause. */
    private String explain() {
        Map<String, StringJoiner> backendsByProblem = new LinkedHashMap<>();
        for (DeviceReport report : reports) {
            if (!report.isUsable()) {
                DeviceInfo device = report.device();
                String problem = (device == null ? "" : device.name() + ": ") + report.problem();
                backendsByProblem
                        .computeIfAbsent(problem, key -> new StringJoiner(", "))
                        .add(report.backend().id());
            }
        }
        StringJoiner message = new StringJoiner(". ", "No usable graphics device. ", ".");
        backendsByProblem.forEach((problem, backends) -> message.add(backends + ": " + problem));
        return message.toString();
    }
}
