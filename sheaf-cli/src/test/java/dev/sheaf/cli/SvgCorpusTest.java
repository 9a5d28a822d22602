package dev.sheaf.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import dev.sheaf.Image;
import dev.sheaf.awt.SheafGraphics;
import dev.sheaf.gpu.Backend;
import dev.sheaf.testing.Corpus;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Corpus.Required
@ExtendWith(Gpu.Check.class)
class SvgCorpusTest {
    private static final Gpu GPU = Gpu.of(Backend.VULKAN);

    static List<Path> all() throws IOException {
        try (Stream<Path> files = Files.walk(Corpus.path("svg"))) {
            return files.filter(file -> file.toString().endsWith(".svg"))
                    .sorted()
                    .toList();
        }
    }

    static List<Path> large() throws IOException {
        return all().stream().filter(file -> !file.toString().contains("resvg")).toList();
    }

    @ParameterizedTest
    @MethodSource("large")
    void aLargeDrawingLooksAsInLibrsvg(Path file) throws IOException {
        Pictures.assertClose("rsvg-" + file.getFileName(), Svg.bySheaf(GPU, file, 1), Svg.byLibrsvg(file, 1), 32, 0.01);
    }

    @Test
    void theTigerTakesAtMostFourDrawCalls(@TempDir Path folder) throws IOException {
        Path stats = folder.resolve("stats.json");
        new Terminal().render(Corpus.path("svg/tiger/Ghostscript_Tiger.svg"), folder, "--stats=" + stats);
        assertThat(stats).content().containsPattern("\"drawCalls\" ?: ?[1-4]\\b");
    }

    /** JSVG is another library than the command's, and makes its own calls. */
    @ParameterizedTest
    @MethodSource("all")
    void aLibraryDrawsThroughGraphics2DAsThroughJava2D(Path file) throws IOException {
        LoaderContext roomy = LoaderContext.builder()
                .documentLimits(new DocumentLimits(100, 100, 100_000))
                .build();
        SVGDocument document = requireNonNull(new SVGLoader().load(file.toUri().toURL(), roomy));
        int width = (int) Math.ceil(document.size().width);
        int height = (int) Math.ceil(document.size().height);
        Consumer<Graphics2D> calls = graphics -> {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            try {
                document.render(null, graphics);
            } catch (IllegalArgumentException ownFault) {
                // JSVG gives BasicStroke a file's negative dashes, and so stops at the same call on both.
                assertThat(ownFault).hasMessage("negative dash length");
            }
            // Some files rightly show nothing.
            graphics.fillRect(0, 0, 1, 1);
        };
        BufferedImage expected = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D java2d = expected.createGraphics();
        java2d.setColor(java.awt.Color.BLACK);
        calls.accept(java2d);

        Image actual =
                GPU.shared().render(width, height, canvas -> calls.accept(SheafGraphics.of(canvas, GPU.shared())));

        Pictures.assertClose(
                "java2d-" + file.getFileName(),
                actual,
                Image.ofArgb(width, height, expected.getRGB(0, 0, width, height, null, 0, width)),
                32,
                0.005);
    }
}
