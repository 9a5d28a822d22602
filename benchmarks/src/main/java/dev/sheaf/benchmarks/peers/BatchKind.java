package dev.sheaf.benchmarks.peers;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.CpuSpriteBatch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.gdx.SheafBatches;

/** The batches that code for libGDX can be given. */
public enum BatchKind {
    STOCK("libgdx"),
    CPU("libgdx-cpu"),
    SHEAF(Contender.SHEAF);

    public final String renderer;

    BatchKind(String renderer) {
        this.renderer = renderer;
    }

    /** Makes one of the largest size. */
    public SpriteBatch create() {
        return switch (this) {
            case STOCK -> new SpriteBatch(GdxPeer.LARGEST_BATCH);
            case CPU -> new CpuSpriteBatch(GdxPeer.LARGEST_BATCH);
            case SHEAF -> SheafBatches.spriteBatch();
        };
    }

    /** The same, for textures and colours that are premultiplied. */
    public SpriteBatch premultiplied() {
        SpriteBatch batch = create();
        batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        return batch;
    }
}
