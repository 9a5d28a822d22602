package dev.sheaf.gdx;

import static dev.sheaf.testing.Pictures.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL11C.GL_ALWAYS;
import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_EQUAL;
import static org.lwjgl.opengl.GL11C.GL_KEEP;
import static org.lwjgl.opengl.GL11C.GL_REPLACE;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL11C.glReadBuffer;
import static org.lwjgl.opengl.GL11C.glStencilFunc;
import static org.lwjgl.opengl.GL11C.glStencilOp;
import static org.lwjgl.opengl.GL20C.glDrawBuffers;
import static org.lwjgl.opengl.GL20C.glUniform1f;
import static org.lwjgl.opengl.GL30C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30C.GL_COLOR_ATTACHMENT1;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.glFramebufferTexture2D;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.Texture.TextureWrap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.GLFrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Sheaf's batches beside the stock ones. */
class SamePictureTest extends InApplication {
    private static final int SEEDS = Integer.getInteger("sheaf.seeds", 6);

    @ParameterizedTest
    @EnumSource
    void aGameLooksTheSameInFarFewerDraws(BatchType type) {
        int[] calls = type.assertSamePicture("showcase", Showcase::draw);
        assertThat(calls[1]).isLessThanOrEqualTo(11).isLessThan(calls[0] / 20);
    }

    @ParameterizedTest
    @EnumSource
    void randomCallsGiveTheSamePictureAndState(BatchType type) {
        ShaderProgram custom = Showcase.customShader();
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomCalls stock = new RandomCalls(type.create(false, seed % 2 == 0 ? 1000 : 7), custom, seed);
            RandomCalls sheaf = new RandomCalls(type.create(true, seed % 2 == 0 ? 1000 : 7), custom, seed);
            Image expected = picture(stock);
            assertClose("random-" + type + "-" + seed, picture(sheaf), expected, 2, 0);
            assertThat(sheaf.states).hasSameSizeAs(stock.states);
            for (int i = 0; i < stock.states.size(); i++) {
                Map<String, String> different = sheaf.states.get(i);
                different.entrySet().removeAll(stock.states.get(i).entrySet());
                assertThat(different).as("look %d of seed %d", i, seed).isEmpty();
            }
        }
    }

    @Test
    @SuppressWarnings("EnumOrdinal") // any pairing of the constants will do
    void eachTextureKeepsItsFormatFilterWrapAndMipmaps() {
        List<Texture> textures = new ArrayList<>();
        for (TextureFilter filter : TextureFilter.values()) {
            int i = textures.size();
            Texture texture = keep(new Texture(noise(32, i), Pixmap.Format.values()[i], filter.isMipMap()));
            texture.setFilter(filter, i % 2 == 0 ? TextureFilter.Linear : TextureFilter.Nearest);
            texture.setWrap(TextureWrap.values()[i % 3], TextureWrap.values()[i / 3]);
            texture.setAnisotropicFilter(i == 6 ? 4 : 1);
            textures.add(texture);
        }
        int[] calls = BatchType.SPRITE.assertSamePicture("samplers", batch -> {
            batch.begin();
            for (int i = 0; i < 4 * textures.size(); i++) {
                int row = i / textures.size();
                float repeats = 0.3f + 2.9f * row;
                batch.draw(textures.get(i % 7), 55 * (i % 7), 72 * row, 50, 70, -repeats, -0.2f, repeats, repeats);
            }
            batch.end();
        });
        assertThat(calls).containsExactly(28, 1);
    }

    @Test
    void theCallersStencilAppliesInEveryAttachment() {
        GLFrameBuffer.FrameBufferBuilder builder = new GLFrameBuffer.FrameBufferBuilder(WIDTH, HEIGHT);
        builder.addBasicColorTextureAttachment(Pixmap.Format.RGBA8888).addBasicStencilRenderBuffer();
        FrameBuffer buffer = keep(builder.build());
        Texture second = keep(new Texture(WIDTH, HEIGHT, Pixmap.Format.RGBA8888));
        Texture[] textures = {texture(1), texture(2)};
        BatchType.SPRITE.assertSamePicture("stencil", batch -> {
            buffer.begin();
            glFramebufferTexture2D(
                    GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, second.getTextureObjectHandle(), 0);
            glDrawBuffers(new int[] {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
            glReadBuffer(GL_COLOR_ATTACHMENT1);
            glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
            glEnable(GL_STENCIL_TEST);
            batch.begin();
            for (int pass = 0; pass < 2; pass++) {
                glStencilFunc(pass == 0 ? GL_ALWAYS : GL_EQUAL, 1, 0xFF);
                glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
                batch.draw(textures[0], 50 + 60 * pass, 50, 100, 100);
                batch.draw(textures[1], 180, 90 + 60 * pass, 100, 100);
                batch.flush();
            }
            batch.end();
        });
    }

    @ParameterizedTest
    @EnumSource
    void aCustomShaderGetsEveryDrawCallOfTheStockBatch(BatchType type) {
        Texture[] textures = {texture(1), texture(2)};
        ShaderProgram shader = Showcase.customShader();
        int[] calls = type.assertSamePicture("custom", batch -> {
            batch.setShader(shader);
            batch.begin();
            for (int i = 0; i < 10; i++) {
                batch.draw(textures[i % 2], 35 * i, 20 * i, 60, 60);
                glUniform1f(shader.getUniformLocation("u_amount"), i / 10f);
            }
            batch.end();
        });
        assertThat(calls).containsExactly(10, 10);
    }

    private static Image picture(RandomCalls calls) {
        startFrame();
        calls.run(300);
        return Pictures.assertMarked(screenshot());
    }
}
