package dev.sheaf.assets.sheet;

import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.sheet.SpriteSheet.Slice;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.scene.sprite.SpriteFrame.Margins;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An Aseprite slice through time. Each key holds from its frame until the next key, and an empty one hides the slice. */
final class SliceKeys {
    /** The centre and the pivot are measured from the corner of the bounds. */
    private record Key(Rect bounds, @Nullable Rect centre, Point pivot) {
        Optional<Slice> in(SpriteFrame frame) {
            if (bounds.isEmpty()) {
                return Optional.empty();
            }
            SpriteFrame part = frame.part(bounds.x(), bounds.y(), bounds.width(), bounds.height())
                    .withPivot(pivot.x() / bounds.width(), pivot.y() / bounds.height());
            return Optional.of(new Slice(bounds, centre == null ? part : withCentre(part, centre)));
        }
    }

    private final Timeline timeline;
    private final NavigableMap<Integer, Key> keys = new TreeMap<>();

    SliceKeys(Element slice, Timeline timeline) throws AssetException {
        this.timeline = timeline;
        for (Element entry : slice.children("keys")) {
            entry.describe(slice.string("name"), "slice");
            Rect bounds = Numbers.box(entry, "bounds");
            Element pivot = entry.child("pivot");
            Key key = new Key(
                    bounds,
                    entry.hasChild("center") ? Numbers.box(entry, "center") : null,
                    new Point(pivot.number("x", bounds.width() / 2), pivot.number("y", bounds.height() / 2)));
            int position = entry.count("frame");
            if (position < timeline.size()) {
                // What is wrong with a key is wrong in any frame, and has to show now.
                Placement.checked(entry, () -> key.in(timeline.frame(position)));
                keys.put(position, key);
            }
        }
    }

    /** Makes a frame a nine-patch. Aseprite lets a slice be shrunk past its centre, so that is cut to fit. */
    static SpriteFrame withCentre(SpriteFrame frame, Rect centre) {
        return frame.withSplits(new Margins(
                clamp(centre.left(), frame.width()),
                clamp(centre.top(), frame.height()),
                frame.width() - clamp(centre.right(), frame.width()),
                frame.height() - clamp(centre.bottom(), frame.height())));
    }

    Optional<Slice> first() {
        return keys.keySet().stream()
                .flatMap(position -> in(timeline.frame(position)).stream())
                .findFirst();
    }

    Optional<Slice> in(SpriteFrame frame) {
        Map.Entry<Integer, Key> held = keys.floorEntry(timeline.positionOf(frame));
        return held == null ? Optional.empty() : held.getValue().in(frame);
    }

    private static double clamp(double at, double size) {
        return Math.max(0, Math.min(size, at));
    }
}
