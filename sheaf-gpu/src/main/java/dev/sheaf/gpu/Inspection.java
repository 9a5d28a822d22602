package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Image;
import dev.sheaf.gpu.inspect.Page;
import dev.sheaf.gpu.inspect.Report;
import dev.sheaf.internal.file.WholeFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * What a renderer did for one frame, and why: its draw calls, overdraw, clips, surfaces, textures and times.
 *
 * <pre>{@code
 * renderer.inspect(800, 600, scene::draw).withTitle("Level 3").write(Path.of("frame.html"));
 * }</pre>
 *
 * <p>It holds nothing on the GPU, so it outlives its renderer, and any thread may write it.
 */
public final class Inspection {
    private final String title;
    private final Image picture;
    private final Report report;

    Inspection(String title, Image picture, Report report) {
        this.title = title;
        this.picture = picture;
        this.report = report;
    }

    /** Returns the frame's picture, at its full size. */
    public Image picture() {
        return picture;
    }

    /** Returns what the frame cost when it was first drawn. */
    public FrameStats stats() {
        return report.stats();
    }

    /** Returns the same with another heading for the page, which shows it as plain text. */
    public Inspection withTitle(String newTitle) {
        return new Inspection(requireNonNull(newTitle), picture, report);
    }

    /** Writes one HTML page that needs no other file and no network. If that fails, an existing file stays as it was. */
    public void write(Path file) throws IOException {
        WholeFiles.write(file, this::write);
    }

    /** Writes the page in UTF-8, and leaves the stream open. */
    public void write(OutputStream out) throws IOException {
        Page.write(title, report, out);
    }

    Report report() {
        return report;
    }
}
