package dev.sheaf.assets.sheet;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.sprite.FrameAnimation;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Reads what Aseprite adds to TexturePacker's JSON: tags and slices. */
final class AsepriteMeta {
    private static final Map<String, UnaryOperator<FrameAnimation>> DIRECTIONS = Map.of(
            "forward",
            UnaryOperator.identity(),
            "reverse",
            FrameAnimation::reversed,
            "pingpong",
            FrameAnimation::pingPong,
            "pingpong_reverse",
            animation -> animation.reversed().pingPong());

    private AsepriteMeta() {}

    static void read(Element meta, Timeline timeline, Contents contents) throws AssetException {
        for (Element tag : meta.children("frameTags")) {
            tag.describe(tag.string("name"), "tag");
            contents.addAnimation(tag.string("name"), animation(tag, timeline), tag);
        }
        if (contents.animations.isEmpty() && timeline.hasDurations()) {
            String name = meta.file().fileName().replaceFirst("\\.[^.]*$", "");
            contents.addAnimation(name, timeline.animate(0, timeline.size() - 1), meta);
        }
        for (Element slice : meta.children("slices")) {
            SliceKeys keys = new SliceKeys(slice, timeline);
            contents.addSlice(slice.string("name"), keys);
            keys.first().ifPresent(first -> contents.addAlias(slice.string("name"), first.frame()));
        }
    }

    private static FrameAnimation animation(Element tag, Timeline timeline) throws AssetException {
        int from = tag.atLeast("from", 0);
        int to = tag.atLeast("to", from);
        if (to >= timeline.size()) {
            throw tag.error("the %s ends at frame %d, but the last is %d; export all frames, empty ones too, or no tags"
                    .formatted(tag.title(), to, timeline.size() - 1));
        }
        FrameAnimation loop =
                tag.choice("direction", DIRECTIONS, UnaryOperator.identity()).apply(timeline.animate(from, to));
        int repeat = tag.count("repeat");
        return repeat == 0 ? loop : loop.times(repeat);
    }
}
