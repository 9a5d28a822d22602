package dev.sheaf.assets.sheet;

import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Rect;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.function.Supplier;

/** Where a frame lies on its page and in its untrimmed picture, with y down and from the top left corner. */
final class Placement {
    /** Sets a frame upright that was packed a quarter turn clockwise, as TexturePacker and Zwoptex do. */
    static final Flip FROM_CLOCKWISE = Flip.DIAGONAL_VERTICAL;

    private final Element source;
    private final Rect packed;
    private final Flip flip;

    /** The untrimmed picture, measured from the corner of its trimmed part. */
    private Rect whole;

    private double pivotX = 0.5;
    private double pivotY = 0.5;

    /**
     * Starts with a frame that is not trimmed.
     *
     * @param packed its corner on the page, with the size that it has when upright
     */
    Placement(Element source, Rect packed, Flip flip) {
        this.source = source;
        this.packed = packed;
        this.flip = flip;
        this.whole = Rect.of(0, 0, packed.width(), packed.height());
    }

    /** Reports at an element what a frame's own checks refuse. */
    static <T> T checked(Element source, Supplier<T> step) throws AssetException {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            throw source.error("the " + source.title() + " is not valid. " + e.getMessage(), e);
        }
    }

    /** Puts the trimmed part at a point in a picture of some size. */
    void trim(double x, double y, double width, double height) {
        whole = Rect.of(-x, -y, width, height);
    }

    void pivot(double x, double y) {
        pivotX = x;
        pivotY = y;
    }

    /** Cuts out the frame, with the polygon that TexturePacker may have given it. */
    SpriteFrame cut(Image page) throws AssetException {
        if (packed.width() < 0 || packed.height() < 0 || whole.width() < 0 || whole.height() < 0) {
            throw source.error("the " + source.title() + " has a negative size");
        }
        if (packed.isEmpty()) {
            return SpriteFrame.blank(Math.max(1, whole.width()), Math.max(1, whole.height()))
                    .withPivot(pivotX, pivotY);
        }
        // Offsets get edited to nudge a picture, and engines then draw it beyond its size. So the size grows.
        double x = Math.max(0, -whole.x());
        double y = Math.max(0, -whole.y());
        double width = x + Math.max(packed.width(), whole.right());
        double height = y + Math.max(packed.height(), whole.bottom());
        boolean grown = width != whole.width() || height != whole.height();
        SpriteFrame frame = SpriteFrame.of(region(page), flip, x, y, width, height)
                .withPivot(
                        grown ? (x + whole.x() + pivotX * whole.width()) / width : pivotX,
                        grown ? (y + whole.y() + pivotY * whole.height()) / height : pivotY);
        return source.has("triangles") ? withPolygon(frame) : frame;
    }

    private ImageRegion region(Image page) throws AssetException {
        double width = flip.isDiagonal() ? packed.height() : packed.width();
        double height = flip.isDiagonal() ? packed.width() : packed.height();
        return checked(source, () -> page.region(packed.x(), packed.y(), width, height));
    }

    /** Reads the vertices on the page, which mean the same however the packer was told to trim or crop. */
    private SpriteFrame withPolygon(SpriteFrame frame) throws AssetException {
        double[] onPage = Numbers.all(source, "verticesUV");
        float[] vertices = new float[onPage.length];
        for (int at = 0; at + 1 < onPage.length; at += 2) {
            double u = onPage[at] - packed.x();
            double v = onPage[at + 1] - packed.y();
            vertices[at] = (float) (frame.trimmed().x() + (flip == FROM_CLOCKWISE ? v : u));
            vertices[at + 1] = (float) (frame.trimmed().y() + (flip == FROM_CLOCKWISE ? packed.height() - u : v));
        }
        double[] indices = Numbers.all(source, "triangles");
        int[] triangles = new int[indices.length];
        for (int at = 0; at < indices.length; at++) {
            triangles[at] = (int) indices[at];
        }
        return checked(source, () -> frame.withPolygon(vertices, triangles));
    }
}
