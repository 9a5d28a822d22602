package dev.sheaf.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL13C.glActiveTexture;
import static org.lwjgl.opengl.GL20C.GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS;
import static org.lwjgl.opengl.GL30C.glGetIntegeri;
import static org.lwjgl.opengl.GL43C.GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_BINDING;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.PolygonSpriteBatch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.graphics.profiling.GLProfiler;
import com.badlogic.gdx.math.Matrix4;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What costs a draw call, and what happens to draws that have been put off. */
class MergingTest extends InApplication {
    @ParameterizedTest
    @EnumSource
    void texturesCostADrawOnlyWhenTheSlotsRunOut(BatchType type) {
        assertThat(scatter(type, 16, 100)).containsExactly(100, 1);
        assertThat(scatter(type, 17, 48)).containsExactly(48, 3);
    }

    @ParameterizedTest
    @EnumSource
    void noTriangleIsLostAroundTheLimitOfIndices(BatchType type) {
        assertThat(scatter(type, 9, 16_383)[1]).isEqualTo(1);
        assertThat(scatter(type, 9, 16_385)[1]).isEqualTo(2);
    }

    @Test
    void theStreamsBuffersAreReusedWithoutHarm() {
        Texture[] textures = {texture(1), texture(2)};
        BatchType.SPRITE.assertSamePicture("stream", batch -> {
            batch.begin();
            for (int i = 0; i < WIDTH * HEIGHT; i++) {
                int row = i / WIDTH;
                batch.draw(textures[row < 150 ? 0 : i / 37 % 2], i % WIDTH, row, i % 7, row % 5, 1, 1);
            }
            batch.end();
        });
    }

    @Test
    void aTextureShowsWhatItHeldWhenTheStockBatchWouldHaveDrawnIt() {
        Texture changed = plain(0xFF0000FF);
        Texture disposed = plain(0x00FF00FF);
        Texture other = plain(0x0000FFFF);
        Pixmap white = plain(-1).getTextureData().consumePixmap();
        Batch batch = keep(SheafBatches.spriteBatch());
        GL20 gl = Gdx.gl;
        batch.begin();
        batch.draw(changed, 0, 0);
        batch.draw(other, 8, 0);
        changed.draw(white, 0, 0);
        batch.draw(disposed, 16, 0);
        batch.draw(changed, 24, 0);
        disposed.dispose();
        batch.end();

        int[] row =
                IntStream.range(0, 4).map(i -> screenshot(32, 1).argb(8 * i, 0)).toArray();
        assertThat(row).containsExactly(0xFFFF0000, 0xFF0000FF, 0xFF00FF00, 0xFFFFFFFF);
        assertThat(Gdx.gl).isSameAs(gl).isSameAs(Gdx.gl20);
        assertThat(Gdx.gl30).isNull();
    }

    @Test
    void theFieldsAndTheProfilerCountRealDraws() {
        SpriteBatch sprites = keep(SheafBatches.spriteBatch());
        PolygonSpriteBatch polygons = keep(SheafBatches.polygonSpriteBatch());
        Texture[] textures = {texture(1), texture(2)};
        GLProfiler profiler = new GLProfiler(Gdx.graphics);
        profiler.enable();
        try {
            Stream.of(sprites, polygons, sprites, polygons)
                    .forEach(batch -> scatter(batch, textures, 5, new Matrix4()));
        } finally {
            profiler.disable();
        }
        assertThat(profiler.getDrawCalls()).isEqualTo(4);
        assertThat(List.of(sprites.renderCalls, sprites.totalRenderCalls, sprites.maxSpritesInBatch))
                .containsExactly(1, 2, 5);
        assertThat(List.of(polygons.renderCalls, polygons.totalRenderCalls, polygons.maxTrianglesInBatch))
                .containsExactly(1, 2, 30);
    }

    @Test
    void nothingOfItsOwnStaysBoundAfterTheEnd() {
        scatter(keep(SheafBatches.spriteBatch()), new Texture[] {texture(1), texture(2)}, 5, new Matrix4());
        for (int unit = glGetInteger(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS) - 1; unit >= 0; unit--) {
            glActiveTexture(GL_TEXTURE0 + unit);
            assertThat(unit < 32 || glGetInteger(GL_TEXTURE_BINDING_2D) == 0).isTrue();
        }
        assertThat(glGetIntegeri(
                        GL_SHADER_STORAGE_BUFFER_BINDING, glGetInteger(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS) - 1))
                .isZero();
    }

    @Test
    void theApplicationsShaderPreludeIsNeitherUsedNorLost() {
        String prelude = "#version 120\n";
        ShaderProgram.prependVertexCode = prelude;
        try {
            assertThat(scatter(BatchType.SPRITE, 2, 5)).containsExactly(5, 1);
            assertThat(ShaderProgram.prependVertexCode).isEqualTo(prelude);
        } finally {
            ShaderProgram.prependVertexCode = "";
        }
    }

    @Test
    void misuseIsRefusedAsByTheStockBatch() {
        Batch batch = keep(SheafBatches.spriteBatch());
        assertThatThrownBy(batch::end).hasMessage("SpriteBatch.begin must be called before end.");
        assertThatThrownBy(() -> batch.draw(texture(1), 0, 0)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> new SheafSpriteBatch(8192)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        Batch batch = keep(SheafBatches.spriteBatch());
        Texture[] textures = {texture(1), texture(2)};
        Matrix4 transform = new Matrix4();
        assertThat(leastAllocation(() -> scatter(batch, textures, 50, transform)))
                .isZero();
    }

    private static int[] scatter(BatchType type, int textureCount, int sprites) {
        Texture[] textures = IntStream.range(0, textureCount)
                .mapToObj(InApplication::texture)
                .toArray(Texture[]::new);
        return type.assertSamePicture("scatter-" + sprites, batch -> scatter(batch, textures, sprites, new Matrix4()));
    }

    /** Each sprite has another texture and another matrix than the one before. */
    private static void scatter(Batch batch, Texture[] textures, int sprites, Matrix4 transform) {
        batch.begin();
        for (int i = 0; i < sprites; i++) {
            batch.setTransformMatrix(
                    transform.setToTranslation(i * 7 % WIDTH, i * 13 % 293, 0).rotate(0, 0, 1, i));
            batch.draw(textures[i % textures.length], 0, 0, 5, 5);
        }
        batch.end();
    }
}
