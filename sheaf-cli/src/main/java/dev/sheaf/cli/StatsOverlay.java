package dev.sheaf.cli;

import dev.sheaf.Canvas;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.SpanStyle;
import dev.sheaf.text.StyledText;
import dev.sheaf.text.Typeface;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A frame's figures, as a panel in the corner of a window and as a line for its title. */
final class StatsOverlay {
    private static final int MARGIN = 8;
    private static final int PADDING = 9;
    private static final int PANEL = 0xD0101018;
    private static final int FIGURES = 0xFFFFFFFF;
    private static final int HINT = 0xFFA8A8B8;

    private List<String> figures = List.of();
    private @Nullable Paragraph text;

    /**
     * Takes new figures.
     *
     * @param pace the frame rate in words
     */
    void update(Renderer renderer, double zoom, String pace) {
        FrameStats stats = renderer.stats();
        figures = List.of(
                String.format(Locale.ROOT, "zoom %.0f%%", 100 * zoom),
                pace,
                String.format(Locale.ROOT, "%.1f ms CPU", stats.cpuTime().toNanos() / 1e6),
                stats.instances() > 0
                        ? stats.visibleInstances() + " of " + stats.instances() + " instances"
                        : (stats.primitives() - stats.culled()) + " quads",
                stats.drawCalls() + (stats.drawCalls() == 1 ? " draw" : " draws"),
                String.format(Locale.ROOT, "%.1f kB sent", stats.uploadedBytes() / 1e3),
                renderer.device().backend().id());
        text = null;
    }

    String line() {
        return String.join(" · ", figures);
    }

    /** Draws the panel, in the window's units, once there are figures. */
    void draw(Canvas canvas) {
        if (figures.isEmpty()) {
            return;
        }
        if (text == null) {
            SpanStyle style = SpanStyle.of(Typeface.standard().font(13).withFeatures("tnum"));
            text = Paragraph.of(StyledText.builder(style)
                            .append(String.join("\n", figures))
                            .append("\nF3 hides this", style.withSize(11).withColor(HINT))
                            .build())
                    .withLineHeight(1.35);
        }
        // The width goes in steps, so that the panel does not quiver with every digit.
        double width = 32 * Math.ceil(text.width() / 32);
        canvas.fillRoundRect(MARGIN, MARGIN, width + 2 * PADDING, text.height() + 2 * PADDING - 4, 7, PANEL);
        text.draw(canvas, MARGIN + PADDING, MARGIN + PADDING - 2, FIGURES);
    }
}
