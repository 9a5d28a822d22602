package dev.sheaf.benchmarks.text;

import dev.sheaf.Canvas;
import dev.sheaf.Font;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.peers.SkiaFont;
import dev.sheaf.benchmarks.peers.SkiaPeer;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import io.github.humbleui.skija.Paint;
import io.github.humbleui.skija.TextBlob;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A screen full of small text that scrolls and changes. */
public final class TextScene implements Scene {
    private final PeerContext context;
    private final Columns columns;

    public TextScene(PeerContext context, Workload work) {
        this.context = context;
        this.columns = new Columns(work.count(), work.seed());
    }

    @Override
    public List<Supplier<Contender>> peers() {
        return List.of(
                () -> new SkiaPeer(context, SkiaPeer.Setup.COVERAGE, "", skia()),
                () -> new GdxText(context, columns, false),
                () -> new GdxText(context, columns, true));
    }

    /** Sheaf is given every string in every frame, and keeps what it can for itself. */
    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        Font[] fonts =
                IntStream.of(Columns.SIZES).mapToObj(Font.standard()::withSize).toArray(Font[]::new);
        return (canvas, frame) -> {
            float scroll = Columns.scroll(frame);
            canvas.clear(Columns.BACKGROUND);
            canvas.translate(0, -scroll);
            for (int line = 0; line < columns.count; line++) {
                int style = columns.style[line];
                canvas.text(
                        columns.text(line, frame),
                        columns.x[line],
                        columns.baseline(line, scroll),
                        fonts[style],
                        Columns.COLORS[style]);
            }
        };
    }

    @Override
    public Likeness likeness() {
        return Likeness.BEYOND_RASTERISATION;
    }

    @Override
    public String note() {
        return "Sheaf shapes each new line; the peers only add up a table of advances and kerning";
    }

    /** A blob is kept for each line, and made again when that changes. */
    @SuppressWarnings("ReferenceEquality") // Columns hands out the same string while a line stays the same
    private ObjIntConsumer<io.github.humbleui.skija.Canvas> skia() {
        SkiaFont[] fonts = IntStream.of(Columns.SIZES).mapToObj(SkiaFont::new).toArray(SkiaFont[]::new);
        Paint[] paints = IntStream.of(Columns.COLORS)
                .mapToObj(color -> new Paint().setColor(color))
                .toArray(Paint[]::new);
        String[] shown = new String[columns.count];
        TextBlob[] blobs = new TextBlob[columns.count];
        return (canvas, frame) -> {
            float scroll = Columns.scroll(frame);
            canvas.clear(Columns.BACKGROUND);
            for (int line = 0; line < columns.count; line++) {
                int style = columns.style[line];
                String text = columns.text(line, frame);
                if (text != shown[line]) {
                    if (blobs[line] != null) {
                        blobs[line].close();
                    }
                    blobs[line] = fonts[style].blob(text);
                    shown[line] = text;
                }
                canvas.drawTextBlob(
                        blobs[line], columns.x[line], columns.baseline(line, scroll) - scroll, paints[style]);
            }
        };
    }
}
