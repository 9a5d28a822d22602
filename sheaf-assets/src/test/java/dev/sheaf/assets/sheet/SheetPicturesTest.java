package dev.sheaf.assets.sheet;

import static dev.sheaf.assets.sheet.Packed.NEAREST;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.NineSlice;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;

/** Known pictures, packed turned and trimmed, have to come back exactly. */
class SheetPicturesTest {
    private record Format(String extension, int quarterTurns, String template) {}

    private static final String JSON_FRAME =
            "frame:{x:$x,y:$y,w:$w,h:$h},trimmed:true,spriteSourceSize:{x:$left,y:$top,w:$w,h:$h},sourceSize:{w:$W,h:$H}";
    private static final String NEW_ATLAS = "sheet.png;a;bounds:$x,$y,$w,$h;offsets:$left,$bottom,$W,$H;rotate:";
    private static final List<Format> FORMATS = List.of(
            new Format(
                    "plist",
                    0,
                    "frames(a(x=$x y=$y width=$w height=$h offsetX=$dx offsetY=$dy originalWidth=$W originalHeight=-$H))"),
            new Format(
                    "plist",
                    0,
                    "frames(a(frame={{$x,$y},{$w,$h}} offset={$dx,$dy} sourceSize={$W,$H})) metadata(format=1)"),
            new Format(
                    "plist",
                    1,
                    "frames(a(frame={{$x,$y},{$w,$h}} offset={$roundDx,$roundDy} rotated=true sourceSize={$W,$H}"
                            + " sourceColorRect={{$left,$top},{$w,$h}})) metadata(format=2)"),
            new Format(
                    "plist",
                    1,
                    "frames(a(textureRect={{$x,$y},{$h,$w}} spriteSize={$w,$h} spriteOffset={$dx,$dy}"
                            + " textureRotated=true spriteSourceSize={$W,$H})) metadata(format=3)"),
            new Format("json", 0, "{frames:{a:{" + JSON_FRAME + "}}}"),
            new Format("json", 1, "{frames:[{filename:'a',rotated:true," + JSON_FRAME + "}]}"),
            new Format(
                    "json",
                    1,
                    "{textures:[{image:'sheet.png',frames:[{filename:'a',rotated:true," + JSON_FRAME + "}]}]}"),
            new Format(
                    "atlas",
                    3,
                    ";sheet.png;a;  rotate: true;  xy: $x, $y;  size: $w, $h;  orig: $W, $H;  offset: $left, $bottom"),
            new Format("atlas", 0, NEW_ATLAS + "false"),
            new Format("atlas", 3, NEW_ATLAS + "90"),
            new Format("atlas", 2, NEW_ATLAS + "180"),
            new Format("atlas", 1, NEW_ATLAS + "270"));

    @TempDir
    Path folder;

    @EachBackend
    void givesBackThePackedPicture(Gpu gpu) throws IOException {
        Random random = new Random(gpu.backend().name().hashCode());
        for (Format format : FORMATS) {
            for (int trial = 0; trial < 2; trial++) {
                Packed packed = Packed.random(random, format.quarterTurns);
                SpriteFrame frame = read(packed, format.extension, format.template);

                Pictures.assertIdentical(
                        gpu + " format " + FORMATS.indexOf(format), Packed.draw(gpu.shared(), frame), packed.picture());
            }
        }
    }

    @EachBackend
    void stretchesAPackedNinePatchLikeTheUnpackedImage(Gpu gpu) throws IOException {
        Random random = new Random(gpu.backend().name().hashCode());
        Renderer renderer = gpu.shared();
        for (int trial = 0; trial < 24; trial++) {
            Packed packed = Packed.random(random, trial % 4);
            Image whole = packed.picture();
            int left = random.nextInt(whole.width());
            int right = random.nextInt(whole.width() - left);
            int top = random.nextInt(whole.height());
            int bottom = random.nextInt(whole.height() - top);
            String rest = "%d;split:%d,%d,%d,%d".formatted((4 - trial % 4) % 4 * 90, left, right, top, bottom);
            SpriteFrame frame = read(packed, "atlas", NEW_ATLAS + rest);
            NineSlice unpacked = NineSlice.of(whole.region(), left, top, right, bottom);
            // Whole factors keep samples off the borders between pixels. The last trials are mirrored, or too small.
            double width = (trial < 16 ? 1 : -1) * (left + right + 3.0 * (whole.width() - left - right));
            double height = trial < 20 ? top + bottom + 2.0 * (whole.height() - top - bottom) : (top + bottom) / 3.0;
            int zoom = trial < 20 ? 1 : 3;

            Pictures.assertIdentical(
                    gpu + " nine-patch " + trial,
                    renderer.render(140, 140, canvas -> {
                        canvas.draw(whole, 0, 0, NEAREST);
                        canvas.scale(1, zoom);
                        frame.draw(canvas, 70, 7, width, height, Color.WHITE, NEAREST);
                    }),
                    renderer.render(140, 140, canvas -> {
                        canvas.draw(whole, 0, 0, NEAREST);
                        canvas.scale(1, zoom);
                        canvas.draw(unpacked, 70, 7, width, height, NEAREST);
                    }));
        }
    }

    @EachBackend
    void showsOnlyWhatIsInsideAPolygon(Gpu gpu) throws IOException {
        Random random = new Random(7);
        for (boolean turned : List.of(false, true)) {
            Packed packed = Packed.random(random, turned ? 1 : 0);
            // The triangle has the trimmed part's top left corner, and sides of 3 by 2 that cross no pixel's centre.
            int x = packed.x() + (turned ? packed.height() : 0);
            int y = packed.y();
            String corners = turned
                    ? "[[%d,%d],[%d,%d],[%d,%d]]".formatted(x, y, x, y + 3, x - 2, y)
                    : "[[%d,%d],[%d,%d],[%d,%d]]".formatted(x, y, x + 3, y, x, y + 2);
            String text = "{frames:{a:{rotated:%s,%s,verticesUV:%s,triangles:[[0,1,2]]}}}";
            SpriteFrame frame = read(packed, "json", text.formatted(turned, JSON_FRAME, corners));
            Image whole = packed.picture();
            Image expected = Pictures.generate(whole.width(), whole.height(), (column, row) -> {
                boolean inside = (column + 0.5 - packed.left()) / 3 + (row + 0.5 - packed.top()) / 2 < 1;
                return inside ? whole.argb(column, row) & 0xFFFF00FF : 0;
            });

            Image actual = gpu.shared()
                    .render(
                            whole.width(),
                            whole.height(),
                            canvas -> frame.draw(canvas, 0, 0, frame.width(), frame.height(), 0xFFFF00FF, NEAREST));

            Pictures.assertIdentical(gpu + " polygon " + turned, actual, expected);
        }
    }

    private SpriteFrame read(Packed packed, String extension, String template) throws IOException {
        return SheetFiles.read(folder, packed.page(), extension, packed.describe(template))
                .frame("a");
    }
}
