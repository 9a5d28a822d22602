package dev.sheaf.assets.sheet;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.PropertyListParser;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.PixelFormat;
import dev.sheaf.Rect;
import dev.sheaf.assets.Asset;
import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.scene.sprite.SpriteFrame.Margins;
import dev.sheaf.testing.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteSheetTest {
    private static final Image PAGE = Pictures.noise(32, 16, 1);
    private static final String BOX = "frame:{x:1,y:2,w:3,h:4}";
    private static final String THREE_FRAMES = IntStream.range(0, 3)
            .mapToObj(i -> "{filename:'a',frame:{x:%d,y:0,w:8,h:8},duration:%d}".formatted(8 * i, i == 1 ? 200 : 100))
            .collect(Collectors.joining(",", "frames:[", "]"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "forward, 0, 0112011201",
        "reverse, 2, 2110211000",
        "pingpong, 0, 0112110112",
        "pingpong, 1, 0112222222",
        "pingpong_reverse, 2, 2110112222"
    })
    void playsAsepriteTags(String direction, int repeat, String expected) throws IOException {
        String tag = "{name:'go',from:0,to:2,direction:'%s',repeat:'%d'}".formatted(direction, repeat);
        FrameAnimation go = read("json", "{" + THREE_FRAMES + ",meta:{frameTags:[" + tag + "]}}")
                .animation("go");

        assertThat(IntStream.range(0, 10)
                        .mapToObj(i -> "" + (int) go.frameAt(i / 10.0).region().x() / 8)
                        .collect(Collectors.joining()))
                .isEqualTo(expected);
    }

    @Test
    void keepsFramesThatShareANameAndAnimatesAnUntaggedSprite() throws IOException {
        SpriteSheet sheet = read("json", "{" + THREE_FRAMES + "}");

        assertThat(sheet.frames().keySet()).containsExactly("a", "a#2", "a#3");
        assertThat(sheet.animation("sheet").durations()).containsExactly(0.1, 0.2, 0.1);
    }

    @Test
    void restoresTheOrderOfAsepritesKeys() throws IOException {
        String text = "{frames:{'a 10.ase':{%1$s,duration:100},'a 9.ase':{%1$s,duration:200}}}".formatted(BOX);

        assertThat(read("json", text).animation("sheet").durations()).containsExactly(0.2, 0.1);
    }

    @Test
    void followsASliceThroughItsKeys() throws IOException {
        SpriteSheet sheet = read("json", "{" + THREE_FRAMES + """
                ,meta:{slices:[{name:'button',keys:[
                  {frame:0,bounds:{x:1,y:2,w:6,h:5},center:{x:1,y:2,w:2,h:1},pivot:{x:3,y:5}},
                  {frame:2,bounds:{x:0,y:0,w:0,h:0}}]}]}}""");
        SpriteSheet.Slice second = sheet.slice("button", sheet.frame("a#2")).orElseThrow();

        assertThat(sheet.sliceNames()).containsExactly("button");
        assertThat(second.bounds()).isEqualTo(Rect.of(1, 2, 6, 5));
        assertThat(place(second.frame())).isEqualTo(Rect.of(9, 2, 6, 5));
        assertThat(second.frame().splits()).contains(new Margins(1, 2, 3, 2));
        assertThat(List.of(second.frame().pivotX(), second.frame().pivotY())).containsExactly(0.5, 1.0);
        assertThat(place(sheet.frame("button"))).isEqualTo(Rect.of(1, 2, 6, 5));
        assertThat(sheet.slice("button", sheet.frame("a#3"))).isEmpty();
    }

    @Test
    void leavesOutAsepritesInnerPadding() throws IOException {
        String text = "{frames:{a:{frame:{x:0,y:0,w:9,h:7},spriteSourceSize:{x:0,y:0,w:5,h:3},duration:9}}}";

        assertThat(place(read("json", text).frame("a"))).isEqualTo(Rect.of(2, 2, 5, 3));
    }

    @Test
    void readsRelatedFilesAndTheirAnimations() throws IOException {
        Pictures.noise(8, 8, 2).write(folder.resolve("two.png"));
        Files.writeString(
                folder.resolve("two.json"),
                SheetFiles.expand(
                        "json",
                        "{frames:{b:{" + BOX + "}},meta:{image:'two.png',related_multi_packs:['sheet.json']}}"));
        SpriteSheet sheet = read(
                "json",
                "{frames:{'a,1':{" + BOX + "}},animations:{go:['b','a,1']},meta:{related_multi_packs:['two.json']}}");

        assertThat(sheet.pages()).hasSize(2);
        assertThat(sheet.frames()).hasSize(2);
        assertThat(sheet.animation("go").frames()).containsExactly(sheet.frame("b"), sheet.frame("a,1"));
    }

    @Test
    void readsTheNinePatchesOfEachFormat() throws IOException {
        String frame = "{frames:{a:{frame:{x:0,y:0,w:10,h:12},%s}}}";
        Image marked = Pictures.generate(12, 14, (x, y) -> {
            boolean mark = (y == 0 && x >= 2 && x < 8) || (x == 0 && y >= 3 && y < 9);
            return mark ? Color.BLACK : 0;
        });
        SpriteFrame padded = read("atlas", "sheet.png;a;bounds:0,0,10,12;split:1,3,2,4;pad:5,0,-1,-1")
                .frame("a");

        assertThat(List.of(
                        padded,
                        read("json", frame.formatted("borders:{left:1,top:2,right:3,bottom:4}"))
                                .frame("a"),
                        read("json", frame.formatted("scale9Borders:{x:1,y:2,w:6,h:6}"))
                                .frame("a"),
                        SheetFiles.read(folder, marked, "plist", "frames(a.9.png(x=0 y=0 width=12 height=14))")
                                .frame("a")))
                .allSatisfy(patch -> assertThat(patch.splits()).contains(new Margins(1, 2, 3, 4)));
        assertThat(padded.padding()).contains(new Margins(5, 2, 0, 4));
    }

    @Test
    void stretchesAPatchWholeAlongASideThatHasNoMarks() throws IOException {
        SpriteSheet sheet = read("atlas", "sheet.png;a;bounds:0,0,6,9;split:2,2,0,9;b;bounds:0,0,6,9;split:0,6,1,3");

        assertThat(sheet.frame("a").splits()).contains(new Margins(2, 0, 2, 0));
        assertThat(sheet.frame("b").splits()).contains(new Margins(0, 1, 0, 3));
    }

    @Test
    void ordersIndexedAndNumberedFramesByTheirNumbers() throws IOException {
        SpriteSheet sheet = read("atlas", "sheet.png;run;bounds:0,0,1,1;index:10;run;bounds:1,0,1,1;index:9");
        List<SpriteFrame> ordered = List.of(sheet.frame("run_9"), sheet.frame("run_10"));

        assertThat(sheet.animation("run").frames()).isEqualTo(ordered);
        assertThat(sheet.sequence("run_", 0.5).frames()).isEqualTo(ordered);
        assertThat(sheet.frame("run")).isSameAs(ordered.get(0));
        assertThatExceptionOfType(NoSuchElementException.class)
                .isThrownBy(() -> sheet.frame("Run-9"))
                .withMessageContaining("has no frame \"Run-9\"; it has \"run_10\", \"run_9\"");
    }

    @Test
    void keepsThePivotOfAFrameThatIsNudgedBeyondItsSize() throws IOException {
        SpriteFrame frame = read("plist", "frames(a(x=0 y=0 width=4 height=4 offsetX=-6 anchor={0.5,0.25}))")
                .frame("a");

        assertThat(frame.trimmed()).isEqualTo(Rect.of(0, 0, 4, 4));
        assertThat(frame.pivotX() * frame.width()).isEqualTo(8);
        assertThat(frame.pivotY()).isEqualTo(0.75);
    }

    @Test
    void readsABinaryPropertyListWithAliases() throws Exception {
        String aliases = "<key>aliases</key><array><string>b, c</string></array>";
        read("plist", "frames(a(textureRect={{1,2},{3,4}} textureRotated=true " + aliases + ")) metadata(format=3)");
        Path file = folder.resolve("sheet.plist");
        Files.write(file, BinaryPropertyListWriter.writeToArray(PropertyListParser.parse(file)));

        assertThat(place(SpriteSheet.read(file).frame("b, c"))).isEqualTo(Rect.of(1, 2, 4, 3));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "atlas | sheet.png;pma:true;a;bounds:0,0,1,1",
                "json | {frames:{a:{frame:{x:0,y:0,w:1,h:1}}},meta:{premultiplyAlpha:true}}",
                "plist | frames(a(x=0 y=0 width=1 height=1)) metadata(premultiplyAlpha=true)",
                "plist | frames(a(x=0 y=0 width=1 height=1)) metadata(target(premultipliedAlpha=true))",
                "atlas | sheet.png;a;bounds:0,0,1,1"
            })
    void keepsPremultipliedPixelsAsTheyAre(String extension, String text) throws IOException {
        BufferedImage stored = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        stored.setRGB(0, 0, 0x10030A0F);
        ImageIO.write(stored, "png", folder.resolve("sheet.png").toFile());
        Path file = Files.writeString(folder.resolve("sheet." + extension), SheetFiles.expand(extension, text));
        ByteBuffer pixel = ByteBuffer.allocate(4);

        SpriteSheet sheet =
                text.contains("true") ? SpriteSheet.read(file) : SpriteSheet.readPremultiplied(Asset.of(file));
        sheet.frame("a").region().image().copyTo(pixel, PixelFormat.RGBA_PREMULTIPLIED);

        assertThat(pixel.getInt()).isEqualTo(0x030A0F10);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "atlas | art\\sheet.png;é;bounds:1,2,3,4",
                "json | {frames:{'é':{frame:{x:1,y:2,w:3,h:4}}},meta:{image:'D:\\\\me\\\\sheet.png'}}",
                "plist | frames(<key>é</key><dict>x=1 y=2 width=3 height=4)) metadata(textureFileName=old.png)"
            })
    void readsAMovedSheetAsWindowsSavesItFromTheClassPath(String extension, String text) throws IOException {
        PAGE.write(folder.resolve("sheet.png"));
        String name = "sheet." + extension.toUpperCase(Locale.ROOT);
        for (Charset charset : List.of(UTF_8, UTF_16LE)) {
            Files.writeString(
                    folder.resolve(name),
                    "\uFEFF" + SheetFiles.expand(extension, text).replace("\n", "\r\n"),
                    charset);
            try (URLClassLoader loader =
                    new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
                SpriteSheet sheet = SpriteSheet.read(Asset.resource(loader, name));

                assertThat(place(sheet.frame("é"))).isEqualTo(Rect.of(1, 2, 3, 4));
            }
        }
    }

    private SpriteSheet read(String extension, String shorthand) throws IOException {
        return SheetFiles.read(folder, PAGE, extension, shorthand);
    }

    private static Rect place(SpriteFrame frame) {
        return Rect.of(
                frame.region().x(),
                frame.region().y(),
                frame.region().width(),
                frame.region().height());
    }
}
