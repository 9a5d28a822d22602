package dev.sheaf.benchmarks.peers;

import com.badlogic.gdx.graphics.g2d.CpuSpriteBatch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.sheaf.gdx.SheafBatches;

/** The batches that code for libGDX can be given. */
public enum BatchKind {
    STOCK("libgdx"),
    CPU("libgdx-cpu"),
    SHEAF("sheaf");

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
}
