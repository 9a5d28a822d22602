package dev.sheaf.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the two batches share. It takes each piece that the stock batch flushes, and either draws it or puts it off. Each time
 * it has drawn, OpenGL is as the stock batch would have left it.
 */
final class Merger {
    private static final String MATRIX = "u_projTrans";

    /** The batch empties itself into this before it calls {@link #flush}. */
    final Geometry piece = new Geometry();

    private final Batch batch;
    private final Consumer<Geometry> counter;

    /** Null if the batch was given a shader of the application's, or the context is too old. */
    private final @Nullable ShaderProgram stockShader;

    /** In other windows the stock batch draws. */
    private final Home home = new Home();

    private final Backlog backlog = new Backlog();
    private final Runnable catchUp = this::catchUp;
    private final Matrix4 combined = new Matrix4();
    private @Nullable Painter painter;
    private @Nullable Texture pieceTexture;
    private @Nullable Texture backlogTexture;
    private boolean deferring;

    /** Whether the matrix has changed since the backlog's last piece. */
    private boolean newMatrix;

    /** Whether the stock shader has yet to be told of it. */
    private boolean staleUniform;

    /** {@code counter} is told of each draw call. */
    Merger(Batch batch, @Nullable ShaderProgram defaultShader, Consumer<Geometry> counter) {
        this.batch = batch;
        this.counter = counter;
        this.stockShader = defaultShader == null && SheafBatches.canMerge() ? batch.getShader() : null;
    }

    /** Tells whether this draws, and not the stock batch. It changes only when neither holds anything. */
    boolean isActive() {
        return stockShader != null && batch.getShader() == stockShader && home.isCurrent();
    }

    /** Makes a change for which the stock batch flushes, and puts off what it flushes. */
    <T> void defer(Consumer<T> change, T value) {
        deferring = true;
        try {
            change.accept(value);
        } finally {
            deferring = false;
        }
    }

    void setTexture(Texture texture) {
        pieceTexture = texture;
    }

    /** Notes the batch's matrices, and tells whether it is now up to this to pass them to the shader. */
    boolean takeMatrices() {
        if (!isActive()) {
            return false;
        }
        combined.set(batch.getProjectionMatrix()).mul(batch.getTransformMatrix());
        newMatrix = true;
        if (deferring) {
            Tripwire.arm(catchUp);
            staleUniform = true;
        }
        return deferring;
    }

    void flush() {
        boolean joins = deferring || !backlog.isEmpty();
        if (joins && piece.vertexCount > 0) {
            putOff(requireNonNull(pieceTexture));
        }
        if (!deferring) {
            Tripwire.spring();
        }
        if (!joins && piece.vertexCount > 0) {
            prepare(requireNonNull(pieceTexture), piece).draw(piece);
        }
    }

    /** Draws all that is left, ahead of the stock batch's {@code end}. */
    void end() {
        if (batch.isDrawing() && isActive()) {
            batch.flush();
        }
        if (painter != null && home.isCurrent()) {
            painter.unbind();
        }
        pieceTexture = null;
    }

    void dispose() {
        Tripwire.spring();
        if (painter != null) {
            home.free(painter::dispose);
            painter = null;
        }
    }

    private void putOff(Texture texture) {
        int name = texture.getTextureObjectHandle();
        if (!backlog.hasRoom(piece, name)) {
            Tripwire.spring();
        }
        Tripwire.arm(catchUp);
        backlog.add(piece, name, combined.val, newMatrix);
        newMatrix = false;
        backlogTexture = texture;
    }

    private void catchUp() {
        ShaderProgram shader = requireNonNull(stockShader);
        if (!backlog.isEmpty()) {
            try {
                drawBacklog(shader);
            } finally {
                backlog.clear();
                backlogTexture = null;
            }
        }
        if (staleUniform) {
            staleUniform = false;
            shader.setUniformMatrix(MATRIX, combined);
        }
    }

    /** A change of program makes a draw call four times as dear on an H100, so the stock shader draws what it can. */
    private void drawBacklog(ShaderProgram shader) {
        Painter ready = prepare(requireNonNull(backlogTexture), backlog.geometry);
        if (backlog.isMixed()) {
            ready.draw(backlog);
            shader.bind();
        } else {
            if (staleUniform) {
                shader.setUniformMatrix4fv(MATRIX, backlog.matrices, 0, Backlog.MATRIX_FLOATS);
            }
            ready.draw(backlog.geometry);
        }
    }

    /** Counts a draw call, and sets the state that it shares with the stock batch's. */
    private Painter prepare(Texture last, Geometry geometry) {
        if (painter == null) {
            painter = new Painter(requireNonNull(stockShader));
        }
        counter.accept(geometry);
        last.bind();
        if (!batch.isBlendingEnabled()) {
            Gdx.gl.glDisable(GL20.GL_BLEND);
            return painter;
        }
        Gdx.gl.glEnable(GL20.GL_BLEND);
        if (batch.getBlendSrcFunc() != -1) {
            Gdx.gl.glBlendFuncSeparate(
                    batch.getBlendSrcFunc(),
                    batch.getBlendDstFunc(),
                    batch.getBlendSrcFuncAlpha(),
                    batch.getBlendDstFuncAlpha());
        }
        return painter;
    }
}
