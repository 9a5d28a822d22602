package dev.sheaf.cli.svg;

import static java.util.Objects.requireNonNullElse;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Sampling;
import dev.sheaf.Transform;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.gpu.Renderer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An SVG or SVGZ file, with its top left corner at the origin and 96 pixels to the inch. */
public final class SvgDrawing {
    /** How far the zoom may move from that of a recording whose filters or patterns depend on it. */
    private static final double SCALE_RANGE = 1.5;

    private final String name;
    private final Builder.Page page;

    private @Nullable Recorded recorded;

    private record Recorded(Batch batch, double scale, boolean dependsOnScale) {
        boolean serves(double other) {
            return !dependsOnScale || (other < scale * SCALE_RANGE && other > scale / SCALE_RANGE);
        }
    }

    private SvgDrawing(Source source, byte[] bytes) {
        name = source.name();
        page = Builder.build(source, bytes);
    }

    /**
     * Reads a file.
     *
     * @param sampling how its images are sampled, or null for as it says itself
     * @param warnings gets a line for each thing that is left out of the picture, such as a missing image
     */
    public static SvgDrawing read(Asset file, @Nullable Sampling sampling, Consumer<String> warnings)
            throws IOException {
        Source source = new Source(file, sampling, warnings);
        try {
            return new SvgDrawing(source, source.unpack(file.readBytes(Budget.MAX_BYTES)));
        } catch (Refusal refusal) {
            throw new IOException(refusal.getMessage(), refusal);
        } catch (OutOfMemoryError e) {
            throw new IOException(file + ": " + Footprint.TOO_LARGE, e);
        } catch (AssetException e) {
            throw e;
        } catch (IOException e) {
            throw new IOException(
                    file + ": it cannot be unpacked: " + requireNonNullElse(e.getMessage(), "it ends early"), e);
        }
    }

    /** Returns its width in pixels. */
    public double width() {
        return page.width();
    }

    /** Returns its height in pixels. */
    public double height() {
        return page.height();
    }

    /**
     * Replays the drawing, and first records it if need be.
     *
     * @param renderer draws the cells of patterns
     * @throws UncheckedIOException if drawing it would pass a limit
     */
    public void draw(Canvas canvas, Renderer renderer) {
        Transform view = canvas.transform();
        double scale = Math.hypot(view.a(), view.b());
        try {
            if (recorded == null || !recorded.serves(scale)) {
                recorded = record(scale, renderer);
            }
            canvas.save();
            // The page's last pixels are whole, as in librsvg.
            canvas.clipRect(0, 0, Math.ceil(width() * scale) / scale, Math.ceil(height() * scale) / scale);
            canvas.scale(1 / recorded.scale);
            canvas.draw(recorded.batch);
            canvas.restore();
        } catch (Refusal refusal) {
            throw new UncheckedIOException(new IOException(refusal.getMessage(), refusal));
        }
    }

    /** Only the batch's calls are wanted, and at the least size it makes nothing else. */
    private Recorded record(double scale, Renderer renderer) {
        Batch batch = Batch.replayable(1, 1);
        batch.canvas().scale(scale);
        Painter painter = new Painter(name, renderer, batch.canvas());
        painter.draw(page.picture());
        return new Recorded(batch, scale, painter.dependsOnScale());
    }
}
