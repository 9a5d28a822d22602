package dev.sheaf.cli.svg;

import dev.sheaf.Blend;
import dev.sheaf.ClipMode;
import dev.sheaf.ColorFilter;
import dev.sheaf.Layer;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.awt.Awt;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a drawing. It leaves the painter's transform and clip as it found them. */
interface Picture {
    Picture NOTHING = painter -> {};

    void draw(Painter painter);

    static Picture of(List<Picture> parts) {
        List<Picture> kept = List.copyOf(parts);
        return kept.size() == 1 ? kept.get(0) : painter -> kept.forEach(painter::draw);
    }

    default Picture transformed(@Nullable AffineTransform by) {
        if (by == null || by.isIdentity()) {
            return this;
        }
        Transform transform = Awt.transform(by);
        return transform.inverse().isEmpty() ? NOTHING : painter -> painter.transformed(transform, this);
    }

    default Picture clipped(Rectangle2D box) {
        return painter -> painter.clipped(box, ClipMode.INTERSECT, this);
    }

    default Picture clipped(VectorPath path) {
        return painter -> painter.clipped(path, this);
    }

    default Picture layered(Layer layer) {
        return painter -> painter.layered(layer, this);
    }

    /** Returns this picture where another is opaque, after that has gone through a filter. */
    default Picture masked(Picture mask, @Nullable ColorFilter filter) {
        return of(List.of(
                        this, mask.layered(Layer.DEFAULT.withBlend(Blend.DST_IN).withFilter(filter))))
                .layered(Layer.DEFAULT);
    }
}
