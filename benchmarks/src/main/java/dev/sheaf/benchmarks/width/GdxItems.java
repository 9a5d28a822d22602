package dev.sheaf.benchmarks.width;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.utils.Disposable;

/** The items of a feature in libGDX's words, with y down and premultiplied alpha. */
interface GdxItems extends Disposable {
    /** Items that need only a batch, and so can be on a stage. */
    interface Sprites extends GdxItems {
        Actor actor(int item);
    }

    /** Makes the changes that precede a frame. */
    default void change(int frame) {}

    default void begin(Batch batch) {
        batch.begin();
    }

    void draw(Batch batch, int item, float x, float y);

    default void end(Batch batch) {
        batch.end();
    }

    /** Sets a colour to an item's, and returns it. */
    static Color color(int item, Color color) {
        Color.argb8888ToColor(color, Feature.color(item));
        return color.premultiplyAlpha();
    }
}
