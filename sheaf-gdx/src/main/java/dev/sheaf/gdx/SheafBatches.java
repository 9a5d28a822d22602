package dev.sheaf.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.PolygonSpriteBatch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/**
 * Makes Sheaf's batches, or the stock ones where the context is too old for them. That is logged once.
 *
 * <pre>{@code
 * SpriteBatch batch = SheafBatches.spriteBatch();
 * }</pre>
 */
public final class SheafBatches {
    private static boolean logged;

    private SheafBatches() {}

    /** Returns a batch to stand for {@code new SpriteBatch()}. */
    public static SpriteBatch spriteBatch() {
        return canMerge() ? new SheafSpriteBatch() : new SpriteBatch();
    }

    /** Returns a batch to stand for {@code new PolygonSpriteBatch()}. */
    public static PolygonSpriteBatch polygonSpriteBatch() {
        return canMerge() ? new SheafPolygonSpriteBatch() : new PolygonSpriteBatch();
    }

    static boolean canMerge() {
        String obstacle = obstacle();
        if (obstacle != null && !logged) {
            logged = true;
            Gdx.app.log("Sheaf", obstacle + ", so libGDX's own batches will draw");
        }
        return obstacle == null;
    }

    /** Tells whether LWJGL's OpenGL bindings are in use, which they are not with ANGLE or a mock. */
    static boolean isDesktopGl() {
        String version = Gdx.gl.glGetString(GL20.GL_VERSION);
        return version != null && !version.startsWith("OpenGL ES");
    }

    private static @Nullable String obstacle() {
        if (!isDesktopGl() || !suffices(GL.getCapabilities())) {
            return "Merging draws needs OpenGL 4.4, and the context has " + Gdx.gl.glGetString(GL20.GL_VERSION);
        }
        return StockFields.FOUND ? null : "The fields of libGDX's batches have changed, or have been renamed";
    }

    private static boolean suffices(GLCapabilities context) {
        return context.OpenGL44 || (context.OpenGL43 && context.GL_ARB_buffer_storage && context.GL_ARB_multi_bind);
    }
}
