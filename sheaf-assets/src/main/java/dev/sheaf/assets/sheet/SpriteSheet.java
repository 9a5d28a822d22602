package dev.sheaf.assets.sheet;

import dev.sheaf.Image;
import dev.sheaf.Rect;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Documents;
import dev.sheaf.assets.internal.Heap;
import dev.sheaf.assets.internal.Missing;
import dev.sheaf.assets.internal.Texts;
import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * The frames and animations of a cocos2d plist, a TexturePacker or Aseprite JSON file, or a libGDX atlas. Frames come
 * upright and at their untrimmed size, however they were packed. It is immutable.
 *
 * <pre>{@code
 * SpriteSheet sheet = SpriteSheet.read(Path.of("hero.json"));
 * sheet.animation("walk").frameAt(seconds).draw(canvas, 40, 40);
 * }</pre>
 */
public final class SpriteSheet {
    /**
     * An Aseprite slice, as it is in one frame.
     *
     * @param bounds where it lies in that frame
     * @param frame its pixels, with its pivot, and a nine-patch if it has a centre
     */
    public record Slice(Rect bounds, SpriteFrame frame) {}

    private static final Set<String> ATLAS_EXTENSIONS = Set.of("atlas", "pack", "txt");

    private final Asset file;
    private final Map<Asset, Image> pages;
    private final Map<String, SpriteFrame> frames;
    private final Map<String, SpriteFrame> aliases;
    private final Map<String, FrameAnimation> animations;
    private final Map<String, SliceKeys> slices;

    private SpriteSheet(Asset file, Contents contents) {
        this.file = file;
        this.pages = contents.pages.all();
        this.frames = Collections.unmodifiableMap(contents.frames);
        this.aliases = contents.aliases();
        this.animations = Collections.unmodifiableMap(contents.animations);
        this.slices = Collections.unmodifiableMap(contents.slices);
    }

    /**
     * Reads a sheet with its images. The extension tells the format: {@code plist}, {@code json}, or for libGDX
     * {@code atlas}, {@code pack} or {@code txt}.
     *
     * @throws AssetException if one of those files is missing, broken or past a limit
     */
    public static SpriteSheet read(Path file) throws AssetException {
        return read(Asset.of(file));
    }

    /** Reads a sheet as {@link #read(Path)} does, from a file or from the class path. */
    public static SpriteSheet read(Asset file) throws AssetException {
        return Heap.load(file, () -> read(file, false));
    }

    /** Reads a sheet whose images were packed with premultiplied alpha, although it does not say so. */
    public static SpriteSheet readPremultiplied(Asset file) throws AssetException {
        return Heap.load(file, () -> read(file, true));
    }

    /**
     * Tells a sheet from a map or an emitter, which share its extensions, without reading its images.
     *
     * @throws AssetException if it has to be opened to tell, and cannot be parsed
     */
    public static boolean isSheet(Asset file) throws AssetException {
        return Heap.load(file, () -> switch (file.extension()) {
            case "plist" -> CocosReader.isSheet(Documents.plist(file));
            case "json" -> JsonSheetReader.isSheet(Documents.json(file));
            default -> ATLAS_EXTENSIONS.contains(file.extension());
        });
    }

    /** Returns the images that the frames lie on, by their files. */
    public Map<Asset, Image> pages() {
        return pages;
    }

    /** Returns the frames by their own names, in the file's order. */
    public Map<String, SpriteFrame> frames() {
        return frames;
    }

    /** Returns the frame with a name, which may also be an alias or a slice's, or lack its {@code .png}. */
    public Optional<SpriteFrame> findFrame(String name) {
        return Optional.ofNullable(frames.getOrDefault(name, aliases.get(name)));
    }

    /**
     * The same as {@link #findFrame}, for a frame that must be there.
     *
     * @throws NoSuchElementException if it is not, with the names that come closest
     */
    public SpriteFrame frame(String name) {
        return Missing.require(findFrame(name).orElse(null), file, "frame", name, frames.keySet());
    }

    /** Returns the animations that the file defines, in its order. */
    public Map<String, FrameAnimation> animations() {
        return animations;
    }

    /**
     * Returns one of the {@link #animations()}.
     *
     * @throws NoSuchElementException if there is none of that name
     */
    public FrameAnimation animation(String name) {
        return Missing.require(animations.get(name), file, "animation", name, animations.keySet());
    }

    /**
     * Returns a loop of the frames that are named with a prefix and a number, in the order of their numbers. With
     * {@code "run_"} those are {@code run_9.png}, {@code run_10.png} and so on.
     *
     * @throws NoSuchElementException if there are none
     */
    public FrameAnimation sequence(String prefix, double secondsEach) {
        Map<Long, SpriteFrame> found = new TreeMap<>();
        frames.forEach(
                (name, frame) -> Names.numberAfter(prefix, name).ifPresent(number -> found.putIfAbsent(number, frame)));
        if (found.isEmpty()) {
            throw Missing.name(file, "numbered frames that start with", prefix, frames.keySet());
        }
        return FrameAnimation.of(List.copyOf(found.values()), secondsEach);
    }

    /** Returns the names of Aseprite's slices, in the file's order. */
    public Set<String> sliceNames() {
        return slices.keySet();
    }

    /**
     * Returns a slice as it is in one of this sheet's frames, or nothing if it is not there yet or no longer.
     *
     * @throws NoSuchElementException if there is no slice of that name
     */
    public Optional<Slice> slice(String name, SpriteFrame frame) {
        return Missing.require(slices.get(name), file, "slice", name, slices.keySet())
                .in(frame);
    }

    @Override
    public String toString() {
        return "SpriteSheet[%s, %d frames]".formatted(file, frames.size());
    }

    private static SpriteSheet read(Asset file, boolean premultiplied) throws AssetException {
        Contents contents = new Contents(new Pages(premultiplied));
        if (file.extension().equals("plist")) {
            CocosReader.read(Documents.plist(file), contents);
        } else if (file.extension().equals("json")) {
            JsonSheetReader.read(Documents.json(file), contents);
        } else if (ATLAS_EXTENSIONS.contains(file.extension())) {
            AtlasReader.read(Documents.atlas(file), contents);
        } else {
            String problem = "a sprite sheet's name ends in .plist, .json, .atlas, .pack or .txt, not in ";
            throw new AssetException(file.toString(), problem + Texts.quote("." + file.extension()), null);
        }
        if (contents.frames.isEmpty()) {
            throw new AssetException(file.toString(), "the sheet has no frames", null);
        }
        return new SpriteSheet(file, contents);
    }
}
