package dev.sheaf.gdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@link SpriteBatch} that needs no draw call for a change of the transform matrix, nor for a change of texture until it has
 * 16. It draws the same picture and leaves the same OpenGL state. With a custom shader, or in a context that is too old, it is a
 * plain {@code SpriteBatch}.
 *
 * <p>Code that calls LWJGL directly between {@code begin} and {@code end} must {@link #flush()} first. Calls through {@code
 * Gdx.gl} need that no more than they did.
 */
@SuppressWarnings("this-escape") // the merger only asks for the shader, which the stock batch has made by then
public class SheafSpriteBatch extends SpriteBatch {
    static final int LARGEST = 8191;

    private final Merger merger;
    private final Consumer<Matrix4> stockSetTransform = super::setTransformMatrix;
    private final Consumer<Texture> stockSwitchTexture = super::switchTexture;

    /** Makes a batch of the largest size. */
    public SheafSpriteBatch() {
        this(LARGEST);
    }

    /** Makes a batch that draws once it has so many sprites of one texture in a row, up to 8,191. */
    public SheafSpriteBatch(int size) {
        this(size, null);
    }

    /** Makes a batch with a default shader of the caller's, which merges nothing, or with libGDX's if that is null. */
    public SheafSpriteBatch(int size, @Nullable ShaderProgram defaultShader) {
        super(size, defaultShader);
        merger = new Merger(this, defaultShader, this::count);
    }

    @Override
    public void flush() {
        if (merger.isActive()) {
            StockFields.take(this, merger.piece);
            merger.flush();
        } else {
            super.flush();
        }
    }

    @Override
    public void setTransformMatrix(Matrix4 transform) {
        merger.defer(stockSetTransform, transform);
    }

    @Override
    public void end() {
        merger.end();
        super.end();
    }

    @Override
    public void dispose() {
        merger.dispose();
        super.dispose();
    }

    @Override
    protected void switchTexture(Texture texture) {
        merger.defer(stockSwitchTexture, texture);
        merger.setTexture(texture);
    }

    @Override
    protected void setupMatrices() {
        if (!merger.takeMatrices()) {
            super.setupMatrices();
        }
    }

    private void count(Geometry drawn) {
        renderCalls++;
        totalRenderCalls++;
        maxSpritesInBatch = Math.max(maxSpritesInBatch, drawn.vertexCount / 4);
    }
}
