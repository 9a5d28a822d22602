package dev.sheaf.benchmarks.width;

import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL30C.glBindFramebuffer;
import static org.lwjgl.opengl.GL30C.glGetInteger;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.sheaf.Image;
import dev.sheaf.benchmarks.peers.GdxPeer;
import java.util.Arrays;

/** The faded {@link Layers} in libGDX: one frame buffer serves for each in turn, and a circle is a texture. */
final class GdxLayers implements GdxItems {
    /** It stands for the window, to which a frame buffer goes back. */
    private final int target = glGetInteger(GL_FRAMEBUFFER_BINDING);

    private final Matrix4 outside = new Matrix4();
    private final Matrix4 inside = new Matrix4();
    private final Color color = new Color();
    private final float third;
    private final int size;
    private final FrameBuffer layer;
    private final Texture disc;

    GdxLayers(float side) {
        third = side / 3;
        size = (int) Math.ceil(side);
        layer = new FrameBuffer(Pixmap.Format.RGBA8888, size, size, false);
        inside.setToOrtho(0, size, size, 0, 0, 1);
        disc = GdxPeer.upload(disc(Math.round(2 * third)));
    }

    @Override
    public void begin(Batch batch) {
        outside.set(batch.getProjectionMatrix());
        batch.begin();
    }

    @Override
    public void draw(Batch batch, int item, float x, float y) {
        batch.setProjectionMatrix(inside);
        layer.begin();
        ScreenUtils.clear(Color.CLEAR);
        for (int circle = 0; circle < 2; circle++) {
            batch.setColor(GdxItems.color(item + circle + 1, color));
            batch.draw(disc, circle * third, circle * third, 2 * third, 2 * third);
        }
        batch.setProjectionMatrix(outside);
        layer.end();
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        batch.setColor(0.5f, 0.5f, 0.5f, 0.5f);
        batch.draw(layer.getColorBufferTexture(), x, y, size, size);
    }

    @Override
    public void dispose() {
        layer.dispose();
        disc.dispose();
    }

    private static Image disc(int width) {
        int[] argb = new int[width * width];
        double centre = (width - 1) / 2.0;
        Arrays.setAll(argb, at -> {
            int row = at / width;
            double cover = centre + 1 - Math.hypot(at % width - centre, row - centre);
            return (int) (255 * Math.max(0, Math.min(1, cover))) << 24 | 0xFFFFFF;
        });
        return Image.ofArgb(width, width, argb);
    }
}
