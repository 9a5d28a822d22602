package dev.sheaf.assets.sheet;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The frames of a JSON sheet in order, with their durations. Tags and slices refer to them by position. */
final class Timeline {
    private final List<SpriteFrame> frames = new ArrayList<>();
    private final Map<SpriteFrame, Integer> positions = new HashMap<>();
    private final Map<SpriteFrame, Double> durations = new HashMap<>();

    void add(SpriteFrame frame, Element entry) throws AssetException {
        double millis = entry.number("duration", 0);
        if (millis < 0) {
            throw entry.error("the " + entry.title() + " has a negative duration");
        }
        if (millis > 0) {
            durations.put(frame, millis / 1000);
        }
        positions.put(frame, frames.size());
        frames.add(frame);
    }

    int size() {
        return frames.size();
    }

    boolean hasDurations() {
        return !durations.isEmpty();
    }

    SpriteFrame frame(int position) {
        return frames.get(position);
    }

    /** Returns -1 for a frame of another sheet. */
    int positionOf(SpriteFrame frame) {
        return positions.getOrDefault(frame, -1);
    }

    FrameAnimation animate(int first, int last) {
        return animate(frames.subList(first, last + 1));
    }

    FrameAnimation animate(List<SpriteFrame> chosen) {
        List<Double> seconds = chosen.stream()
                .map(frame -> durations.getOrDefault(frame, Contents.SECONDS_EACH))
                .toList();
        return FrameAnimation.of(chosen, seconds);
    }
}
