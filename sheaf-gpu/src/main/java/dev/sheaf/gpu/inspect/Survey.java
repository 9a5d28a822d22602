package dev.sheaf.gpu.inspect;

import dev.sheaf.BreakReason;
import dev.sheaf.Image;
import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.inspect.Report.Route;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.plan.Schedule;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Pass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a report of the plans that drew one picture. */
public final class Survey implements Consumer<DrawnPlan> {
    /** The calls, and the clips, that a page lists. Each takes under a kilobyte. */
    private static final int MAX_LISTED = 20_000;

    /** What the pictures of a plan's surfaces may have between them. */
    private static final double SURFACE_PIXELS = 1 << 22;

    private final Image picture;
    private final RendererOptions options;
    private final Overdraw overdraw;
    private final Outlines outlines = new Outlines();
    private final TextureViews textures = new TextureViews();
    private final List<Report.Call> calls = new ArrayList<>();
    private final List<Report.ClipUse> clips = new ArrayList<>();
    private final List<Report.Surface> surfaces = new ArrayList<>();
    private int unlistedCalls;
    private int unlistedClips;

    public Survey(Image picture, RendererOptions options) {
        this.picture = picture;
        this.options = options;
        this.overdraw = new Overdraw(picture.width(), picture.height());
    }

    /** Adds the next plan. */
    @Override
    public void accept(DrawnPlan plan) {
        textures.add(plan.textures());
        new Walk(plan).finish();
    }

    public Report report(
            DeviceInfo device, FrameStats stats, List<Report.Timing> timings, @Nullable Overdraw unoccluded) {
        return new Report(
                device,
                Stream.of(Optimization.values())
                        .filter(each -> !options.uses(each))
                        .toList(),
                picture.width(),
                picture.height(),
                Thumbnails.of(picture, Thumbnails.PICTURE_PIXELS),
                stats,
                timings,
                overdraw.toHeat(),
                Optional.ofNullable(unoccluded).map(Overdraw::toHeat),
                calls,
                unlistedCalls,
                outlines,
                clips,
                unlistedClips,
                surfaces,
                textures.list());
    }

    /** Follows one plan's schedule. */
    private final class Walk {
        private final DrawnPlan plan;
        private final ClipWays clipWays;
        private final int firstCall = calls.size();

        /** For each pass that has been met, the index that its surface will have. */
        private final Map<Integer, Integer> surfaceOfPass = new LinkedHashMap<>();

        private final Map<Integer, Integer> latestCallOfPass = new HashMap<>();
        private final Map<Integer, String> roleOfPass = new HashMap<>(Map.of(Pass.ROOT, "picture"));
        private final Map<Integer, List<String>> commandsOfPass = new HashMap<>();

        Walk(DrawnPlan plan) {
            this.plan = plan;
            this.clipWays = new ClipWays(plan, options.uses(Optimization.STENCIL));
        }

        void finish() {
            surfaceOf(Pass.ROOT);
            Schedule schedule = plan.planner().schedule();
            for (int step = 0; step < schedule.count(); step++) {
                int subject = schedule.subject(step);
                if (!schedule.draws(step)) {
                    commandsOfPass.putIfAbsent(subject, plan.steps().get(step).commands());
                } else if (calls.size() < MAX_LISTED) {
                    addCall(subject, plan.steps().get(step));
                } else {
                    overdraw.add(plan, plan.run(subject), Overdraw.Listener.NONE);
                    unlistedCalls++;
                }
            }
            List<Report.ClipUse> found = clipWays.list();
            int listed = Math.min(found.size(), MAX_LISTED - clips.size());
            clips.addAll(found.subList(0, listed));
            unlistedClips += found.size() - listed;
            addSurfaces();
        }

        private void addCall(int index, DrawnPlan.Step step) {
            Run run = plan.run(index);
            int number = calls.size();
            List<Integer> slots =
                    IntStream.range(0, run.slotsUsed()).mapToObj(run::texture).toList();
            int firstImage = plan.planner().atlases().surfaces();
            List<Integer> layers = slots.stream()
                    .filter(slot -> slot < firstImage)
                    .map(this::surfaceOf)
                    .toList();
            List<Integer> images = slots.stream()
                    .filter(slot -> slot >= firstImage)
                    .map(slot -> textures.indexOf(plan.textures(), slot))
                    .toList();
            int surface = surfaceOf(run.surface());
            CallContent content = new CallContent(plan, run, outlines);
            overdraw.add(plan, run, content::addQuad);
            content.quadsOfClip().forEach((clip, quads) -> clipWays.add(run, number, surface, clip, quads));
            if ((run.features() & Features.KERNELS) != 0) {
                roleOfPass.put(run.surface(), "blur, dilation or erosion");
            }
            BreakReason reason = number == firstCall ? BreakReason.NEXT_PIECE : run.reason();
            Integer before = latestCallOfPass.put(run.surface(), number);
            String why = before == null ? CallWords.why(reason) : CallWords.why(run, plan.run(index - 1), before);
            calls.add(new Report.Call(
                    route(run, step),
                    surface,
                    number == 0 ? Optional.empty() : Optional.of(reason),
                    number == 0 ? "It is the frame's first call." : why,
                    number == 0 ? "" : CallWords.remedy(reason),
                    content.sum(),
                    step,
                    images,
                    layers,
                    CallWords.state(run)));
        }

        private int surfaceOf(int pass) {
            return surfaceOfPass.computeIfAbsent(pass, unknown -> surfaces.size() + surfaceOfPass.size());
        }

        private void addSurfaces() {
            Map<Integer, Image> pictures = new HashMap<>();
            surfaceOfPass
                    .keySet()
                    .forEach(pass -> plan.pictures().apply(pass).ifPresent(image -> pictures.put(pass, image)));
            double allPixels = pictures.keySet().stream()
                    .mapToDouble(pass -> plan.pixels().apply(pass).area())
                    .sum();
            double share = SURFACE_PIXELS / Math.max(SURFACE_PIXELS, allPixels);
            Set<Integer> flat = clipWays.flatPasses();
            for (int number : surfaceOfPass.keySet()) {
                List<Pass> passes = plan.passesOn(number);
                Pass pass = passes.get(0);
                Box bounds = new Box();
                passes.forEach(each -> Report.include(plan.pixels().apply(each.number()), each, bounds));
                Box pixels = plan.pixels().apply(number);
                String role = pass.copyOf != Pass.NONE
                        ? "copy of the backdrop"
                        : flat.contains(pass.number())
                                ? "chain of clips"
                                : roleOfPass.getOrDefault(number, "layer or effect");
                surfaces.add(new Report.Surface(
                        passes.size() > 1 ? "atlas: " + role : role,
                        (int) pixels.width(),
                        (int) pixels.height(),
                        Report.rectOf(bounds),
                        pass.liesOnPicture(),
                        Optional.ofNullable(pictures.get(number))
                                .map(image -> Thumbnails.of(image, (long) Math.ceil(share * pixels.area()))),
                        commandsOfPass.getOrDefault(number, List.of())));
            }
        }
    }

    private static Route route(Run run, DrawnPlan.Step step) {
        if (run.isCode()) {
            return Route.GPU_CODE;
        }
        return run.stencil().isMask() ? Route.STENCIL_MASK : step.composited() ? Route.COMPOSITOR : Route.RASTERISER;
    }
}
