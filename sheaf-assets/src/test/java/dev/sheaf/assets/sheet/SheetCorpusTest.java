package dev.sheaf.assets.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import dev.sheaf.testing.Corpus;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real sheets. Several hold the same art, packed by other tools or settings, and so check one another. */
@Corpus.Required
class SheetCorpusTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            aseprite/0123456789.json, 10, 1, 0
            aseprite/player.json, 24, 18, 0
            cocos2d/crystals.plist, 12, 0, 0
            cocos2d/textureOpaquePack.plist, 6, 0, 0
            libgdx-ninepatch/uiskin.atlas, 104, 0, 28
            libgdx-old/MultipleTrimmedPageAtlasMap.atlas, 12, 1, 0
            texturepacker-array/UI_Assets-0.json, 106, 0, 0
            texturepacker-array/test-trim-rotation.json, 4, 0, 0
            """)
    void findsEverything(String name, int frames, int animations, int patches) throws IOException {
        SpriteSheet sheet = read(name);

        assertThat(sheet.frames()).hasSize(frames);
        assertThat(sheet.animations()).hasSize(animations);
        assertThat(sheet.frames().values())
                .filteredOn(frame -> frame.splits().isPresent())
                .hasSize(patches);
    }

    @EachBackend
    void drawsTheSameArtAlikeHoweverItWasPacked(Gpu gpu) throws IOException {
        String plain = "cocos2d/grossini-aliases.plist";
        assertAlike(gpu, "cocos2d/grossini.plist", plain, name -> name.replaceAll("grossini_|.png", ""));
        assertAlike(gpu, "cocos2d/grossini-generic.plist", plain, name -> name.replace("generic_", ""));
        assertAlike(gpu, "cocos2d/tcc_issue_1.plist", plain, name -> name.replace("tcc_", ""));
        assertAlike(gpu, "texturepacker-polygon/dudes.json", "texturepacker-hash/dudes.json", name -> name);
        assertAlike(
                gpu,
                "libgdx-old/MultipleTrimmedPageAtlasMap.atlas",
                "libgdx-new/SingleTrimmedPageAtlasMap.atlas",
                name -> name);
    }

    private static void assertAlike(Gpu gpu, String first, String second, UnaryOperator<String> renamed)
            throws IOException {
        SpriteSheet other = read(second);
        read(first).frames().forEach((name, frame) -> {
            Image expected = Packed.draw(gpu.shared(), other.frame(renamed.apply(name)));
            Pictures.assertIdentical(gpu + " " + first + " " + name, Packed.draw(gpu.shared(), frame), expected);
        });
    }

    private static SpriteSheet read(String name) throws IOException {
        return SpriteSheet.read(Corpus.path("sheets", name));
    }
}
