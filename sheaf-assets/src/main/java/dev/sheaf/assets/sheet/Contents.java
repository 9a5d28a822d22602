package dev.sheaf.assets.sheet;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the readers have found so far. Editors allow a name twice, so later ones become {@code name#2} and so on. */
final class Contents {
    /** For the formats that do not say. It is Aseprite's default too. */
    static final double SECONDS_EACH = 0.1;

    /** A few lines can name a long range of frames, over and over. */
    private static final int MAX_ANIMATED_FRAMES = 1_000_000;

    final Pages pages;
    final Map<String, SpriteFrame> frames = new LinkedHashMap<>();
    final Map<String, FrameAnimation> animations = new LinkedHashMap<>();
    final Map<String, SliceKeys> slices = new LinkedHashMap<>();

    private final Map<String, SpriteFrame> aliases = new HashMap<>();
    private final Map<String, Integer> repeats = new HashMap<>();
    private int animatedFrames;

    Contents(Pages pages) {
        this.pages = pages;
    }

    void addFrame(String name, SpriteFrame frame) {
        add(frames, "frame ", name, frame);
    }

    void addAlias(String name, SpriteFrame frame) {
        aliases.putIfAbsent(name, frame);
    }

    void addAnimation(String name, FrameAnimation animation, Element source) throws AssetException {
        animatedFrames += animation.frames().size();
        if (animatedFrames > MAX_ANIMATED_FRAMES) {
            throw source.error("the animations have more frames in all than the limit of " + MAX_ANIMATED_FRAMES);
        }
        add(animations, "animation ", name, animation);
    }

    void addSlice(String name, SliceKeys slice) {
        add(slices, "slice ", name, slice);
    }

    /** Returns the aliases, and every frame's name without its image extension. */
    Map<String, SpriteFrame> aliases() {
        frames.forEach((name, frame) -> {
            String stem = Names.withoutImageExtension(name);
            if (stem.length() < name.length()) {
                addAlias(stem, frame);
            }
        });
        return aliases;
    }

    private <T> void add(Map<String, T> named, String kind, String name, T value) {
        String unique = name;
        while (named.putIfAbsent(unique, value) != null) {
            unique = name + "#" + (repeats.merge(kind + name, 1, Integer::sum) + 1);
        }
    }
}
