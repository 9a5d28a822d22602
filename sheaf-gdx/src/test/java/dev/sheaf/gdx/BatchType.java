package dev.sheaf.gdx;

import static dev.sheaf.testing.Pictures.assertClose;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.PolygonSpriteBatch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import java.util.function.Consumer;

/** A stock batch, and the one that stands for it. */
enum BatchType {
    SPRITE,
    POLYGON;

    /** Returns a batch with room for so many quads. */
    Batch create(boolean sheaf, int quads) {
        if (this == SPRITE) {
            return InApplication.keep(sheaf ? new SheafSpriteBatch(quads) : new SpriteBatch(quads));
        }
        return InApplication.keep(sheaf ? new SheafPolygonSpriteBatch(4 * quads) : new PolygonSpriteBatch(4 * quads));
    }

    /** Draws with a stock batch and then with Sheaf's, holds the pictures together, and returns the draw calls of each. */
    int[] assertSamePicture(String name, Consumer<Batch> drawing) {
        int[] calls = new int[2];
        Image[] pictures = new Image[2];
        for (int i = 0; i < 2; i++) {
            Batch batch = create(i == 1, 1000);
            InApplication.startFrame();
            drawing.accept(batch);
            pictures[i] = Pictures.assertMarked(InApplication.screenshot());
            calls[i] = batch instanceof SpriteBatch sprites
                    ? sprites.totalRenderCalls
                    : ((PolygonSpriteBatch) batch).totalRenderCalls;
        }
        assertClose(name + "-" + this, pictures[1], pictures[0], 2, 0);
        return calls;
    }
}
