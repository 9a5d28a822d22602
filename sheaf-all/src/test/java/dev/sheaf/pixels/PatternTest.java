package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.ImageRegion;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.Rectangle;
import java.awt.TexturePaint;
import java.awt.image.BufferedImage;
import java.util.List;

class PatternTest {
    private static final int SIDE = 64;
    private static final Image SHEET = Pictures.noise(20, 20, 1);

    /** Its neighbours are noise too, so any that bled in would show. */
    private static final ImageRegion TILE = SHEET.region(3, 6, 7, 5);

    private static final Transform WARP = new Transform(2.9, 0.8, 1.1, -3.3, 20.2, 37.1);

    @EachBackend
    void everyTilingAndFilterFollowsItsFormula(Gpu gpu) {
        for (Sampling sampling : List.of(Sampling.NEAREST, Sampling.LINEAR, Sampling.MIPMAP, Sampling.BICUBIC)) {
            for (Tiling across : Tiling.values()) {
                for (Tiling down : Tiling.values()) {
                    assertFollows(
                            gpu, ImagePattern.of(TILE).withTiling(across, down).withTransform(WARP), sampling);
                }
            }
        }
    }

    @EachBackend
    void aPatternOfOnePixelOrOneRowIsTiledToo(Gpu gpu) {
        for (ImageRegion region : List.of(SHEET.region(4, 4, 1, 1), SHEET.region(4, 4, 9, 1))) {
            for (Tiling tiling : Tiling.values()) {
                ImagePattern pattern =
                        ImagePattern.of(region).withTiling(tiling).withTransform(WARP);
                assertFollows(gpu, pattern, Sampling.LINEAR);
                assertFollows(gpu, pattern, Sampling.BICUBIC);
            }
        }
    }

    @EachBackend
    void aRepeatingPatternIsAsSharpFarFromItsOrigin(Gpu gpu) {
        for (Tiling tiling : List.of(Tiling.REPEAT, Tiling.MIRROR)) {
            Transform far = WARP.then(Transform.translation(3e9, -7e10));
            assertFollows(gpu, ImagePattern.of(TILE).withTiling(tiling).withTransform(far), Sampling.LINEAR);
        }
    }

    @EachBackend
    void mipmapsAverageAShrunkPatternWithoutItsNeighbors(Gpu gpu) {
        Image sheet = Pictures.generate(80, 80, (x, y) -> {
            boolean inside = x >= 5 && x < 69 && y >= 9 && y < 73;
            return !inside ? 0xFFFF0000 : (x + y) % 2 == 0 ? 0xFF00FF00 : 0xFF0000FF;
        });
        for (Transform shrink :
                List.of(Transform.scaling(0.23), Transform.scaling(0.3, 0.05), Transform.scaling(1e-3))) {
            ImagePattern pattern =
                    ImagePattern.of(sheet.region(5, 9, 64, 64)).withTransform(shrink.then(Transform.rotation(0.4)));
            Image actual = fill(gpu, pattern, Sampling.MIPMAP);
            assertClose(gpu + "-mipmap" + shrink, actual, Pictures.generate(SIDE, SIDE, (x, y) -> 0xFF008080), 1, 0);
        }
    }

    @EachBackend
    void aShrunkDecalKeepsItsPlaceAndItsWeight(Gpu gpu) {
        Image white = Pictures.generate(160, 96, (x, y) -> Color.WHITE);
        ImagePattern pattern =
                ImagePattern.of(white).withTiling(Tiling.DECAL).withTransform(new Transform(0.25, 0, 0, 0.25, 10, 20));
        Rectangle place = new Rectangle(10, 20, 40, 24);
        Image expected = Pictures.generate(SIDE, SIDE, (x, y) -> place.contains(x, y) ? Color.WHITE : 0);
        assertClose(gpu + "-shrunk-decal", fill(gpu, pattern, Sampling.MIPMAP), expected, 1, 0);
    }

    @AnyBackend
    void aMaterialOfAPatternDrawsThatPattern(Gpu gpu) {
        ImagePattern pattern = ImagePattern.of(TILE).withTransform(WARP);
        Image picture = gpu.shared().render(SIDE, SIDE, canvas -> canvas.fill(Paint.of(Material.of(pattern))));

        assertClose(gpu + "-pattern-material", picture, fill(gpu, pattern, Sampling.LINEAR), 0, 0);
    }

    @EachBackend
    void aPatternOnShapesAgreesWithTexturePaint(Gpu gpu) {
        int side = FigureFamily.SIDE;
        BufferedImage texture = new BufferedImage(20, 20, BufferedImage.TYPE_INT_ARGB);
        texture.setRGB(0, 0, 20, 20, SHEET.toArgb(), 0, 20);
        for (FigureFamily family : List.of(FigureFamily.ROUND_RECTS, FigureFamily.POLYGONS)) {
            // At whole pixels it does not matter that Java2D reads a texture at a pixel's corner.
            List<Figure> figures = family.scatter(2, 30, false).stream()
                    .map(f -> f.placed(
                            Transform.translation((int) f.transform().tx(), (int)
                                    f.transform().ty()),
                            0))
                    .toList();
            Paint paint = Paint.of(ImagePattern.of(SHEET));
            Image actual = gpu.shared().render(side, side, canvas -> figures.forEach(f -> f.draw(canvas, paint)));
            Image expected = Java2dPicture.of(side, Color.TRANSPARENT, graphics -> {
                graphics.setPaint(new TexturePaint(texture, new Rectangle(20, 20)));
                figures.forEach(figure -> Java2dPicture.draw(graphics, figure));
            });
            PictureError.assertAgrees(gpu + "-texture-" + family, actual, expected);
        }
    }

    private static Image fill(Gpu gpu, ImagePattern pattern, Sampling sampling) {
        return gpu.shared()
                .render(SIDE, SIDE, canvas -> canvas.fill(Paint.of(pattern).withSampling(sampling)));
    }

    private static void assertFollows(Gpu gpu, ImagePattern pattern, Sampling sampling) {
        Transform back = pattern.transform().inverse().orElseThrow();
        Image expected = Pictures.generate(
                SIDE,
                SIDE,
                (x, y) -> sample(pattern, sampling, back.mapX(x + 0.5, y + 0.5), back.mapY(x + 0.5, y + 0.5)));
        // A centre that lies on the line between two texels may take either.
        double ties = sampling == Sampling.NEAREST ? 0.004 : 0;
        assertClose(gpu + "-" + pattern + sampling, fill(gpu, pattern, sampling), expected, 2, ties);
    }

    private static int sample(ImagePattern pattern, Sampling sampling, double x, double y) {
        ImageRegion region = pattern.region();
        double[] sums = new double[4];
        for (int tap = 0; tap < 25; tap++) {
            long column = (long) Math.floor(x) + tap % 5 - 2;
            long row = (long) Math.floor(y) + tap / 5 - 2;
            int u = Tilings.texel(column, (int) region.width(), pattern.tilingX());
            int v = Tilings.texel(row, (int) region.height(), pattern.tilingY());
            int texel = u < 0 || v < 0 ? 0 : SHEET.argb((int) region.x() + u, (int) region.y() + v);
            double weight = weight(sampling, Math.abs(column + 0.5 - x)) * weight(sampling, Math.abs(row + 0.5 - y));
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += weight * (texel >> (8 * channel) & 0xFF);
            }
        }
        double alpha = Math.max(1e-9, Math.min(255, sums[3]));
        int color = (int) Math.round(alpha) << 24;
        for (int channel = 0; channel < 3; channel++) {
            color |= (int) Math.round(255 * Math.max(0, Math.min(1, sums[channel] / alpha))) << (8 * channel);
        }
        return color;
    }

    private static double weight(Sampling sampling, double d) {
        return switch (sampling) {
            case NEAREST, NEAREST_TIES_DOWN -> d < 0.5 ? 1 : 0;
            case LINEAR, MIPMAP -> Math.max(1 - d, 0);
            case BICUBIC -> d < 1 ? (3 * d * d * d - 5 * d * d + 2) / 2 : d < 2 ? (1 - d) * (2 - d) * (2 - d) / 2 : 0;
        };
    }
}
