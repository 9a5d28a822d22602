package dev.sheaf.gpu.inspect;

import dev.sheaf.BreakReason;
import dev.sheaf.Image;
import dev.sheaf.Rect;
import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Pass;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that the page shows. Its script reads these records by the names of their components. Calls, surfaces and textures refer
 * to each other by their index. Places are in the picture's pixels, but for those on a surface that is not on the picture.
 *
 * @param unlistedCalls those past the page's limit, which are counted in the overdraw all the same
 * @param unoccluded the overdraw without occlusion, unless that hid nothing
 */
public record Report(
        DeviceInfo device,
        List<Optimization> disabled,
        int width,
        int height,
        Picture picture,
        FrameStats stats,
        List<Timing> timings,
        Heat overdraw,
        Optional<Heat> unoccluded,
        List<Call> calls,
        int unlistedCalls,
        Outlines outlines,
        List<ClipUse> clips,
        int unlistedClips,
        List<Surface> surfaces,
        List<Texture> textures) {

    /** An image, of which each pixel stands for a square of so many a side. */
    public record Picture(Image image, int reduction) {}

    /**
     * An overdraw map, reduced as the picture is.
     *
     * @param counts for each pixel, as one number of 24 bits
     * @param parts what one shading counts for
     * @param shaded the pixels of all surfaces
     */
    public record Heat(Image counts, int parts, long shaded) {}

    /** The times of a frame, which is the median one if there were several. */
    public record Timing(String name, int frames, List<Lap> phases, Optional<Duration> gpu) {
        public Duration total() {
            return phases.stream().map(Lap::time).reduce(gpu.orElse(Duration.ZERO), Duration::plus);
        }
    }

    /** A part of the CPU's time. */
    public record Lap(String name, Duration time) {}

    /** What drew a call. */
    public enum Route {
        RASTERISER,
        COMPOSITOR,
        STENCIL_MASK,
        GPU_CODE
    }

    /**
     * One of Sheaf's draw calls, or one piece of GPU code with all of its own.
     *
     * @param why what kept it from the call before, in words
     * @param textures those in its sampler slots
     * @param surfaces the layers in them
     * @param state its pipeline and what else was set for it, by name
     */
    public record Call(
            Route route,
            int surface,
            Optional<BreakReason> reason,
            String why,
            String remedy,
            Content content,
            DrawnPlan.Step step,
            List<Integer> textures,
            List<Integer> surfaces,
            Map<String, String> state) {}

    /**
     * What a call drew.
     *
     * @param retained the quads that came from lists on the GPU
     * @param pieces those that are parts which occlusion left
     * @param unseen those that covered no pixel
     * @param kinds how many of the others are of each kind
     * @param firstOutline where those others start among the outlines, which may end before they do
     */
    public record Content(
            int quads,
            int retained,
            int pieces,
            int unseen,
            Map<String, Integer> kinds,
            long pixels,
            Rect bounds,
            int firstOutline,
            int outlines) {}

    /** The ways in which a clip is applied. */
    public enum Way {
        BOX,
        FORMULA,
        CELLS,
        IMAGE,
        SURFACE,
        STENCIL_DEPTH,
        STENCIL_PLANE,
        LEFT_OUT
    }

    /**
     * A clip, on one surface that has quads in it.
     *
     * @param bounds the pixels that it and those around it can keep
     * @param outline for a formula or an image: the matrix from its axes, with its centre; its half size; and its radii
     * @param calls the first few that have quads in it
     */
    public record ClipUse(
            String shape,
            Optional<String> name,
            boolean hard,
            boolean difference,
            Way way,
            String how,
            int surface,
            Rect bounds,
            List<Double> outline,
            long quads,
            List<Integer> calls) {}

    /**
     * What a pass drew on.
     *
     * @param bounds its place on the picture, or in its own plane if it is not on the picture
     * @param commands those that filled it, if no call did
     */
    public record Surface(
            String role,
            int width,
            int height,
            Rect bounds,
            boolean onPicture,
            Optional<Picture> picture,
            List<String> commands) {}

    /** A page, or a texture that takes a sampler slot. Its picture ends where its last image does. */
    public record Texture(String role, int width, int height, Optional<Picture> picture, List<Resident> images) {}

    /** An image's place in a texture. */
    public record Resident(String kind, Rect place, boolean sampled) {}

    /** Grows a box of the picture to hold some pixels of a pass. */
    static void include(Box pixels, Pass pass, Box bounds) {
        Box scaled = new Box();
        scaled.set(pixels);
        scaled.scale(1 / pass.scaleX, 1 / pass.scaleY);
        bounds.include(scaled);
    }

    static Rect rectOf(Box box) {
        return box.isEmpty() ? Rect.of(0, 0, 0, 0) : Rect.of(box.left, box.top, box.width(), box.height());
    }
}
