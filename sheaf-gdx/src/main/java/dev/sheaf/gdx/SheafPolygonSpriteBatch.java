package dev.sheaf.gdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.PolygonSpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A {@link PolygonSpriteBatch} that merges draws as {@link SheafSpriteBatch} does. */
@SuppressWarnings("this-escape") // as in SheafSpriteBatch
public class SheafPolygonSpriteBatch extends PolygonSpriteBatch {
    private static final int LARGEST = 32767;

    private final Merger merger;
    private final Consumer<Matrix4> stockSetTransform = super::setTransformMatrix;
    private final Consumer<Texture> stockSwitchTexture = super::switchTexture;

    /** Makes a batch of the largest size. */
    public SheafPolygonSpriteBatch() {
        this(LARGEST);
    }

    /** Makes a batch that draws once it has so many vertices of one texture in a row, up to 32,767. */
    public SheafPolygonSpriteBatch(int size) {
        this(size, null);
    }

    /** Makes a batch with a default shader of the caller's, which merges nothing, or with libGDX's if that is null. */
    public SheafPolygonSpriteBatch(int size, @Nullable ShaderProgram defaultShader) {
        this(size, 2 * size, defaultShader);
    }

    /** Makes a batch with a limit on triangles other than twice that on vertices. */
    public SheafPolygonSpriteBatch(int maxVertices, int maxTriangles, @Nullable ShaderProgram defaultShader) {
        super(maxVertices, maxTriangles, defaultShader);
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
        // Despite its name, the stock batch counts indices here.
        maxTrianglesInBatch = Math.max(maxTrianglesInBatch, drawn.indexCount);
    }
}
