package dev.sheaf.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.VectorPath;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Gpu.Check.class)
class InspectionPageTest {
    private static final String NAME = "</script><!-- <b id=\"bold\">\\ & 'é' \u2028 ${title} %s";

    private static final String EVERY_VIEW_AND_TAB = """
            for (const view of ['calls', 'overdraw', 'unoccluded', 'spared', 'picture']) { press('views', view); await idle(); }
            for (const tab of ['clips', 'surfaces', 'textures', 'timings', 'calls']) {
              press('tabs', tab);
              tell(tab, detailsText());
              for (let step = 0; step < 6; step++) key('ArrowDown');
            }
            """;

    @TempDir
    Path folder;

    private final Renderer renderer = Gpu.of(Backend.VULKAN).shared();

    @Test
    void thePageShowsAFrameAndKeepsItsNamesText() throws Exception {
        Inspection inspection =
                renderer.inspect(256, 128, InspectionPageTest::draw).withTitle(NAME);

        Map<String, String> found = Browser.visit(inspection, folder, EVERY_VIEW_AND_TAB + """
                tell('title', document.getElementById('title').textContent);
                tell('picture', document.getElementById('picture').naturalWidth);
                point('pointermove', 10, 100);
                tell('readout', document.getElementById('readout').value);
                press('views', 'overdraw');
                tell('once', colorOn('map', 10, 100));
                press('views', 'unoccluded');
                tell('twice', colorOn('map', 10, 100));

                point('click', 140, 20);
                await idle();
                tell('material', detailsText());
                tell('atPixel', rowsShown().length);
                tell('veil', [colorOn('veil', 140, 20)[3], colorOn('veil', 120, 20)[3] > 0]);
                tell('address', location.hash);
                press('tabs', 'clips');
                rowsShown()[0].dispatchEvent(new PointerEvent('pointermove'));
                tell('pointed', [colorOn('veil', 80, 20)[3], colorOn('veil', 140, 20)[3] > 0]);
                rowsShown()[0].click();
                tell('clip', detailsText());
                tell('markup', document.querySelectorAll('#bold').length);
                press('tabs', 'textures');
                document.querySelector('.details .preview').click();
                tell('enlarged', document.getElementById('large').open);
                """);

        assertThat(found)
                .containsEntry("title", NAME)
                .containsEntry("markup", "0")
                .containsEntry("picture", "256")
                .containsEntry("readout", "(10, 100) shaded 1×, 2× without occlusion")
                .containsEntry("once", "33,42,110,255")
                .containsEntry("twice", "32,104,168,255")
                .containsEntry("atPixel", "2")
                .containsEntry("pointed", "0,true")
                .containsEntry("veil", "0,true")
                .containsEntry("enlarged", "true");
        assertThat(found.get("address")).startsWith("#unoccluded/calls/");
        assertThat(found.get("material")).contains("Its material is “" + NAME + "”");
        assertThat(found.get("clip")).contains(NAME, "the stencil counts it");
        assertThat(found.get("timings"))
                .contains("Planning", "Again, without occlusion")
                .doesNotContain("NaN", "undefined");
    }

    @Test
    void aCrowdedFrameHasOnlyItsVisibleRowsOnThePage() throws Exception {
        Image dot = Pictures.generate(2, 2, (x, y) -> 0x80FFFFFF);
        Batch batch = new Batch(300, 300);
        for (int i = 0; i < 200_000; i++) {
            batch.canvas().draw(dot.region(), i % 300, i / 1000, 1, 1, 0f, Flip.NONE, Color.WHITE, Paint.DEFAULT);
        }
        for (int i = 0; i < 3000; i++) {
            batch.push(
                    Mesh.triangles(0, 200, 900, 200, 0, 900),
                    Paint.DEFAULT,
                    Rect.of(i % 300, 250 + Math.floorDiv(i, 300), 1, 1));
        }

        Map<String, String> found = Browser.visit(renderer.inspect(batch), folder, """
                key('ArrowDown');
                await idle();
                tell('crowd', detailsText());
                tell('veil', [colorOn('veil', 299, 199)[3], colorOn('veil', 299, 201)[3] > 0]);
                const rows = document.querySelector('.rows');
                rows.scrollTop = rows.scrollHeight;
                rows.dispatchEvent(new Event('scroll'));
                rowsShown().at(-1).click();
                tell('last', detailsText());
                tell('elements', document.querySelectorAll('*').length);
                """);

        assertThat(found.get("crowd")).contains("200,000 × sprite");
        assertThat(found).containsEntry("veil", "0,true");
        assertThat(found.get("last")).contains("Call 3000", "Its scissor is 1 × 1 at (299, 259)");
        assertThat(Integer.parseInt(found.get("elements"))).isLessThan(600);
    }

    @Test
    void anEmptyFrameHasAPageToo() throws Exception {
        Map<String, String> found = Browser.visit(renderer.inspect(new Batch(1, 1)), folder, EVERY_VIEW_AND_TAB);

        assertThat(found.get("calls")).contains("0 primitives in 0 draw calls");
    }

    private static void draw(Canvas canvas) {
        canvas.fillRect(0, 0, 128, 128, 0xFF202020);
        canvas.fillRect(0, 0, 256, 128, 0xFF305070);
        canvas.draw(Pictures.noise(8, 8, 1), 50, 10);
        canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5));
        canvas.clip(
                VectorPath.builder()
                        .moveTo(70, 10)
                        .lineTo(100, 20)
                        .lineTo(80, 50)
                        .build(),
                ClipMode.HARD_INTERSECT.named(NAME));
        canvas.fillRect(0, 0, 256, 128, Color.WHITE);
        canvas.restore();
        Material material = Material.glsl(NAME, "vec4 shade(vec2 position) { return vec4(0.5); }");
        canvas.fillRect(130, 10, 20, 20, Paint.of(material));
    }
}
