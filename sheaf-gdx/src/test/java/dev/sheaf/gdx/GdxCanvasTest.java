package dev.sheaf.gdx;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_EQUAL;
import static org.lwjgl.opengl.GL11C.GL_FLOAT;
import static org.lwjgl.opengl.GL11C.GL_RED;
import static org.lwjgl.opengl.GL11C.GL_RGBA;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glClearColor;
import static org.lwjgl.opengl.GL11C.glClearStencil;
import static org.lwjgl.opengl.GL11C.glDisable;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL11C.glReadPixels;
import static org.lwjgl.opengl.GL11C.glScissor;
import static org.lwjgl.opengl.GL11C.glStencilFunc;
import static org.lwjgl.opengl.GL11C.glTexImage2D;
import static org.lwjgl.opengl.GL11C.glViewport;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL13C.glActiveTexture;
import static org.lwjgl.opengl.GL30C.GL_RGBA32F;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.RoundRect;
import dev.sheaf.Sampling;
import dev.sheaf.VectorPath;
import dev.sheaf.gl.HostCanvas;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL;

/** Sheaf's canvas in a frame of libGDX's. The window has no stencil buffer. */
class GdxCanvasTest extends InApplication {
    private static final Paint NEAREST = Paint.DEFAULT.withSampling(Sampling.NEAREST);
    private static final VectorPath TRIANGLE = new PathBuilder()
            .moveTo(200, 30)
            .lineTo(330, 90)
            .lineTo(240, 170)
            .close()
            .build();
    private static final int BACKGROUND = 0xFF333366;

    @Test
    void aWindowIsOpaqueUnlessItIsSaidToBeTransparent() {
        Paint beneath = Paint.of(Color.WHITE).withBlend(Blend.DST_OVER);
        try (HostCanvas sheaf = new HostCanvas(GL.getFunctionProvider())) {
            for (boolean transparent : new boolean[] {false, true}) {
                glClearColor(0, 0, 0, 0);
                glClear(GL_COLOR_BUFFER_BIT);
                sheaf.setTransparentWindow(transparent);
                sheaf.draw(canvas -> canvas.fillRect(0, 0, 9, 9, beneath));

                assertThat(screenshot().argb(4, 4)).isEqualTo(transparent ? Color.WHITE : Color.BLACK);
            }
        }
    }

    @Test
    void itDrawsAsOffScreenOnTheHostsPictureAndLeavesTheState() {
        Batch batch = keep(SheafBatches.spriteBatch());
        batch.begin();
        texture(2).bind(3);
        glActiveTexture(GL_TEXTURE0);
        batch.draw(texture(1), 30, 40, 300, 200);
        batch.flush();
        Map<String, String> state = GlState.read();

        GdxCanvas sheaf = keep(new GdxCanvas());
        assertDrawsAsOffScreen(sheaf, "gdx-canvas", GdxCanvasTest::drawOver);
        assertThat(GlState.read()).isEqualTo(state);

        assertThatThrownBy(() -> sheaf.draw(canvas -> sheaf.draw(inner -> {}))).hasMessageContaining("already");
        assertThat(GlState.read()).isEqualTo(state);
        sheaf.dispose();
        assertThat(GlState.read()).isEqualTo(state);
        assertThatThrownBy(() -> sheaf.draw(canvas -> {})).hasMessageContaining("closed");
        batch.draw(plain(0xFF0000FF), 0, 0);
        batch.end();
        assertThat(screenshot(1, 1).argb(0, 0)).isEqualTo(0xFFFF0000);
    }

    /** The target still holds the drawing before, so a pixel that was read but not copied would show. */
    @Test
    void allThatADrawingReadsOrChangesIsCopied() {
        GdxCanvas sheaf = keep(new GdxCanvas());
        Batch batch = keep(new SpriteBatch());
        List<Consumer<Canvas>> drawings = List.of(
                canvas -> canvas.clear(0xFF00FF00),
                canvas -> {
                    canvas.clip(RoundRect.of(150, 120, 60, 40, 8));
                    canvas.saveLayer(Layer.DEFAULT.withBackdrop(Effect.blur(9)));
                    canvas.restore();
                },
                canvas -> {
                    canvas.saveLayer(Layer.of(Effect.dropShadow(30, 20, 5, Color.BLACK)));
                    canvas.fillCircle(60, 50, 20.3, Color.WHITE);
                    canvas.restore();
                },
                canvas -> {
                    canvas.rotate(0.3);
                    canvas.fill(TRIANGLE, Paint.of(0xFFC08040).withBlend(Blend.DIFFERENCE));
                },
                canvas -> {
                    canvas.clip(TRIANGLE, ClipMode.HARD_INTERSECT);
                    canvas.fill(Paint.of(0x80FFFFFF));
                },
                canvas -> {});
        for (Consumer<Canvas> drawing : drawings) {
            startFrame();
            batch.begin();
            batch.draw(texture(3), 0, 0, WIDTH, HEIGHT);
            batch.end();
            assertDrawsAsOffScreen(sheaf, "footprint-" + drawings.indexOf(drawing), drawing);
        }
    }

    @Test
    void theViewportPlacesItAndTheScissorCutsIt() {
        GdxCanvas sheaf = keep(new GdxCanvas());
        // More sizes than it keeps textures for, and some that reach past the window.
        for (int shift : new int[] {20, -30, 0, 150, -10, 20}) {
            startFrame();
            glViewport(shift, shift, 300, 200 + shift);
            glEnable(GL_SCISSOR_TEST);
            glScissor(0, 0, 200, HEIGHT);
            sheaf.draw(3, 200 + shift, canvas -> canvas.fillRect(1, 10, 2, 120, Color.WHITE));

            int top = HEIGHT - (200 + 2 * shift);
            assertIdentical(
                    "viewport" + shift,
                    screenshot(),
                    Pictures.generate(
                            WIDTH,
                            HEIGHT,
                            (x, y) -> x >= shift + 100 && x < 200 && y >= top + 10 && y < top + 130
                                    ? Color.WHITE
                                    : BACKGROUND));
        }
        glViewport(0, 0, 0, 0);
        sheaf.draw(canvas -> {
            throw new AssertionError("A minimised window has no frame");
        });
    }

    @Test
    void aFrameBufferKeepsItsAlphaAndAppliesItsStencil() {
        FrameBuffer buffer = keep(new FrameBuffer(Pixmap.Format.RGBA8888, 4, 1, false, true));
        buffer.begin();
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glEnable(GL_SCISSOR_TEST);
        glScissor(1, 0, 2, 1);
        glClearStencil(1);
        glClear(GL_STENCIL_BUFFER_BIT);
        glClearStencil(0);
        glDisable(GL_SCISSOR_TEST);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, 1, 0xFF);
        keep(new GdxCanvas()).draw(canvas -> canvas.fillRect(0, 0, 2, 1, 0x80FF0000));

        int[] abgr = new int[4];
        glReadPixels(0, 0, 4, 1, GL_RGBA, GL_UNSIGNED_BYTE, abgr);
        assertThat(abgr).containsExactly(0, 0x80000080, 0, 0);

        keep(new GdxCanvas()).draw(canvas -> canvas.clear(Color.TRANSPARENT));
        glReadPixels(0, 0, 4, 1, GL_RGBA, GL_UNSIGNED_BYTE, abgr);
        assertThat(abgr).containsOnly(0);
    }

    @Test
    void aFrameBufferOfFloatsKeepsItsRange() {
        FrameBuffer buffer = keep(new FrameBuffer(Pixmap.Format.RGBA8888, 2, 1, false));
        buffer.getColorBufferTexture().bind();
        glTexImage2D(
                GL_TEXTURE_2D, 0, GL_RGBA32F, 2, 1, 0, GL_RGBA, GL_FLOAT, new float[] {4, 0, 0, 1, 4.0001f, 0, 0, 1});
        buffer.begin();
        keep(new GdxCanvas()).draw(canvas -> canvas.fillRect(0, 0, 1, 1, 0x80000000));

        float[] red = new float[2];
        glReadPixels(0, 0, 2, 1, GL_RED, GL_FLOAT, red);
        assertThat(red[0]).isBetween(1.98f, 2f);
        assertThat(red[1]).isEqualTo(4.0001f);
    }

    @Test
    void texturesAreImagesThatLookAsInABatchAndFollowUpdates() {
        GdxCanvas sheaf = keep(new GdxCanvas());
        Texture texture = texture(1);
        TextureRegion part = new TextureRegion(texture, 1, 2, 5, 4);
        Image image = sheaf.image(texture);
        Batch batch = keep(new SpriteBatch());
        for (int version = 0; version < 2; version++) {
            startFrame();
            batch.begin();
            batch.draw(texture, 0, HEIGHT - 80, 80, 80);
            batch.draw(part, 100, HEIGHT - 40, 50, 40);
            batch.end();
            Image expected = Pictures.assertMarked(screenshot());

            startFrame();
            sheaf.draw(canvas -> {
                canvas.draw(image, 0, 0, 80, 80, NEAREST);
                canvas.draw(sheaf.region(part), 100, 0, 50, 40, NEAREST);
            });
            assertClose("gdx-image", screenshot(), expected, 2, 0);
            texture.draw(noise(8, 2), 0, 0);
        }

        texture.dispose();
        Texture half = plain(0x80000080);
        startFrame();
        sheaf.draw(canvas -> {
            canvas.clear(Color.BLACK);
            canvas.draw(image, 0, 0);
            canvas.draw(sheaf.image(half), 10, 0);
            canvas.draw(sheaf.image(half, true), 20, 0);
        });
        Image drawn = screenshot();
        assertThat(List.of(drawn.argb(1, 1), drawn.argb(11, 1), drawn.argb(21, 1)))
                .containsExactly(Color.BLACK, 0xFF400000, 0xFF800000);
        assertThatThrownBy(() -> sheaf.image(texture)).hasMessageContaining("disposed");
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        GdxCanvas sheaf = keep(new GdxCanvas());
        Texture texture = texture(1);
        Consumer<Canvas> drawing = canvas -> canvas.draw(sheaf.image(texture), 0, 0);
        assertThat(leastAllocation(() -> sheaf.draw(drawing))).isZero();
    }

    private static void assertDrawsAsOffScreen(GdxCanvas sheaf, String name, Consumer<Canvas> drawing) {
        Image before = screenshot();
        sheaf.draw(drawing);
        Image expected = sheaf.host().renderer().render(WIDTH, HEIGHT, canvas -> {
            canvas.draw(before, 0, 0);
            drawing.accept(canvas);
        });
        assertClose(name, screenshot(), expected, 1, 0);
    }

    private static void drawOver(Canvas canvas) {
        canvas.fillCircle(120, 100, 70, Paint.of(0xFFFF8040).withBlend(Blend.MULTIPLY));
        canvas.clip(RoundRect.of(150, 20, 220, 150, 30));
        canvas.saveLayer(Layer.DEFAULT.withBackdrop(Effect.blur(4)));
        canvas.fill(Paint.of(0x30FFFFFF));
        canvas.restore();
    }
}
