package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.ImageRegion;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import dev.sheaf.scene.internal.Placement;
import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.TileAnimation;
import org.jspecify.annotations.Nullable;

/**
 * One tile off the grid, in a box of any size, animated in step with the same tile in every layer. Like a sprite, it
 * stays on the GPU and costs nothing while it is still.
 */
public class TileNode extends ContentNode {
    private final Placement place = new Placement();
    private Cell cell;
    private Rect box;
    private ImageRegion image;

    /** Made on demand, since a packed tile has no use for one. */
    private @Nullable Painter painter;

    /** Makes a node that shows a cell in a box of the node's own coordinates. */
    public TileNode(Cell cell, Rect box) {
        this.cell = cell;
        this.box = box;
        image = cell.tile().animation().imageAt(0);
        fit();
    }

    public final Cell cell() {
        return cell;
    }

    public final TileNode setCell(Cell cell) {
        this.cell = cell;
        show(cell.tile().animation().imageAt(time()));
        wake();
        return this;
    }

    public final Rect box() {
        return box;
    }

    public final TileNode setBox(Rect box) {
        this.box = requireNonNull(box);
        show(image);
        return this;
    }

    /** Shows the animation's frame. A subclass that overrides this calls it, and returns no later time than it does. */
    @Override
    protected double advance(double seconds) {
        TileAnimation animation = cell.tile().animation();
        if (!animation.imageAt(seconds).equals(image)) {
            show(animation.imageAt(seconds));
        }
        return animation.nextChange(seconds);
    }

    @Override
    protected final void readBounds(Bounds bounds) {
        double cos = Math.abs(Math.cos(cell.rotation()));
        double sin = Math.abs(Math.sin(cell.rotation()));
        double radiusX = (cos * Math.abs(place.width) + sin * Math.abs(place.height)) / 2;
        double radiusY = (sin * Math.abs(place.width) + cos * Math.abs(place.height)) / 2;
        double x = place.x + place.width / 2;
        double y = place.y + place.height / 2;
        bounds.include(x - radiusX, y - radiusY, x + radiusX, y + radiusY);
    }

    @Override
    protected final void emit(RenderQueue queue) {
        if (painter == null) {
            painter = (canvas, tint) -> place.draw(canvas, image, cell, tint, paint());
        }
        queue.add(painter);
    }

    @Override
    protected boolean contains(double x, double y) {
        return place.contains(cell, x, y);
    }

    @Override
    final boolean isPackable() {
        return QuadList.holds(image, paint().sampling());
    }

    @Override
    final void writeEntries(QuadList list, int first, int tint) {
        place.write(list, first, image, cell, tint, PackedPaints.ofEntry(paint()));
    }

    private void show(ImageRegion next) {
        image = next;
        fit();
        changed();
    }

    private void fit() {
        place.set(cell, image.width(), image.height(), box.x(), box.y() + box.height(), box.width(), box.height());
    }
}
