package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.quad;
import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Edges;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.ImageRegion;
import dev.sheaf.Layer;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Perspective;
import dev.sheaf.Rect;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.Target;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.SplittableRandom;

/** Meshes against the pixels that their geometry gives. */
class MeshTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;
    private static final Paint NEAREST = Paint.DEFAULT.withSampling(Sampling.NEAREST);
    private static final float[] UNIT = {0, 0, 1, 0, 1, 1, 0, 1};

    @EachBackend
    void interpolatesPremultipliedVertexColours(Gpu gpu) {
        Batch batch = new Batch(64, 64);
        batch.push(Mesh.triangles(0, 0, 128, 0, 0, 128).colors(Color.TRANSPARENT, RED, 0x80000080));

        Image expected = Pictures.generate(64, 64, (x, y) -> {
            double red = 255 * (x + 0.5) / 128;
            double blue = 128 * (y + 0.5) / 128;
            double alpha = red + blue;
            return Color.argb(round(alpha), round(255 * red / alpha), 0, round(255 * blue / alpha));
        });
        assertClose(gpu + "-mesh-colours", gpu.shared().render(batch), expected, 1, 0);
    }

    /** The canvas's own blends are held to their formulas elsewhere. */
    @EachBackend
    void blendsThePaintOntoVertexColoursAsAFilterBlendsItsColour(Gpu gpu) {
        int[] vertexColors = {0xFF20A0E0, 0x90E08030, Color.TRANSPARENT};
        int[] paintColors = {0xFFD04070, 0x7030C0A0};
        Batch meshes = new Batch(Blend.values().length, 6);
        Batch filtered = new Batch(Blend.values().length, 6);
        int x = 0;
        for (Blend blend : Blend.values()) {
            for (int y = 0; y < 6; y++) {
                int under = Color.premultiply(vertexColors[y % 3]);
                int over = paintColors[y / 3];
                Mesh mesh = quad(x, y, 1, 1).colors(under, under, under, under).colorBlend(blend);
                meshes.push(mesh, Paint.of(Gradient.linear(0, 0, 1, 0, over, over)));
                Image pixel = Image.ofArgb(1, 1, new int[] {vertexColors[y % 3]});
                filtered.canvas().draw(pixel, x, y, Paint.DEFAULT.withFilter(ColorFilter.blend(over, blend)));
            }
            x++;
        }

        assertClose(
                gpu + "-colour-blends",
                gpu.shared().render(meshes),
                gpu.shared().render(filtered),
                1,
                0);
    }

    @EachBackend
    void aTextureLiesOnAMeshAsOnASprite(Gpu gpu) {
        ImageRegion region = Pictures.noise(20, 20, 1).region(3, 2, 8, 6);
        Paint tinted = Paint.of(0xC0FF8040).withFilter(ColorFilter.LINEAR_TO_SRGB);
        List<Paint> paints = List.of(NEAREST, Paint.DEFAULT, tinted, Paint.DEFAULT.withBlend(Blend.ADDITIVE));
        Batch meshes = new Batch(128, 24);
        Batch sprites = new Batch(128, 24);
        for (int i = 0; i < paints.size(); i++) {
            meshes.push(quad(32 * i, 0, 32, 24).texCoords(UNIT).texture(region), paints.get(i));
            sprites.canvas().draw(region, 32 * i, 0, 32, 24, paints.get(i));
        }

        assertClose(
                gpu + "-mesh-texture", gpu.shared().render(meshes), gpu.shared().render(sprites), 1, 0);
    }

    @EachBackend
    void readsABrushAtPositionsOrAtTextureCoordinates(Gpu gpu) {
        Paint ramp = Paint.of(Gradient.linear(0, 0, 16, 0, Color.BLACK, RED));
        Image tile = Pictures.noise(4, 4, 1);
        Batch batch = new Batch(32, 24);
        batch.canvas().scale(2, 1);
        batch.push(quad(0, 0, 16, 8).texCoords(new float[8]), ramp);
        batch.push(quad(0, 8, 16, 8).texCoords(16, 0, 8, 0, 8, 1, 16, 1).paintAtTexCoords(true), ramp);
        batch.push(
                quad(0, 16, 16, 8).texCoords(1, 0, 33, 0, 33, 8, 1, 8).paintAtTexCoords(true),
                NEAREST.withBrush(ImagePattern.of(tile)));

        Image expected = Pictures.generate(32, 24, (x, y) -> switch (y / 8) {
            case 0 -> Color.rgb(round(255 * (x + 0.5) / 32), 0, 0);
            case 1 -> Color.rgb(round(255 - 255 * (x + 0.5) / 64), 0, 0);
            default -> tile.argb((x + 1) % 4, y % 4);
        });
        assertClose(gpu + "-mesh-brushes", gpu.shared().render(batch), expected, 1, 0);
    }

    /** On whole coordinates their edges run through pixel centres, where they have to fall as a sprite's do. */
    @EachBackend
    void linesAndPointsKeepTheirThicknessUnderAnyScale(Gpu gpu) {
        Batch batch = new Batch(40, 40);
        batch.canvas().scale(2, 4);
        batch.push(Mesh.lines(1, 1, 9, 1, 15, 8, 15, 2), Paint.of(RED));
        batch.push(Mesh.lines(1, 3, 9, 3, 5, 5, 5, 5).thickness(4), Paint.of(RED));
        batch.push(Mesh.points(2, 6, 77, 6, 6, -77).dimensions(3).thickness(3).colors(BLUE, RED));

        Image expected = gpu.shared().render(40, 40, canvas -> {
            Paint hard = Paint.of(RED).withEdges(Edges.HARD);
            canvas.fillRect(2, 3.5, 16, 1, hard);
            canvas.fillRect(29.5, 8, 1, 24, hard);
            canvas.fillRect(2, 10, 16, 4, hard);
            canvas.fillRect(2.5, 22.5, 3, 3, hard.withColor(BLUE));
            canvas.fillRect(10.5, 22.5, 3, 3, hard);
        });
        assertIdentical(gpu + "-mesh-lines", gpu.shared().render(batch), expected);
    }

    @EachBackend
    void trianglesThatShareSidesCoverEachPixelOnce(Gpu gpu) {
        SplittableRandom random = new SplittableRandom(1);
        float[] grid = new float[2 * 81];
        for (int i = 0; i < grid.length; i++) {
            grid[i] = 10 * (i % 2 == 0 ? i / 2 % 9 : i / 18) - 8 + random.nextInt(-4, 5) / 2f;
        }
        Batch batch = new Batch(60, 60);
        for (int cell = 0; cell < 64; cell++) {
            int at = cell / 8 * 9 + cell % 8;
            int[] indices = cell % 2 == 0
                    ? new int[] {at, at + 1, at + 10, at + 9, at, at + 10}
                    : new int[] {at + 1, at + 9, at, at + 1, at + 9, at + 10};
            batch.push(Mesh.triangles(grid).indices(indices), Paint.of(0x80FF0000));
        }

        assertIdentical(
                gpu + "-watertight", gpu.shared().render(batch), Pictures.generate(60, 60, (x, y) -> 0x80FF0000));
    }

    @EachBackend
    void aTriangleFoldedOverItsNeighbourCoversIt(Gpu gpu) {
        Batch batch = new Batch(4, 4);
        batch.push(Mesh.triangles(-1e4f, 1e4f, 1e4f, 1e4f, 0, 0, 1, 0)
                .indices(0, 1, 2, 1, 0, 3)
                .colors(RED, RED, RED, BLUE));

        assertThat(gpu.shared().render(batch).argb(1, 3)).isEqualTo(BLUE);
    }

    @EachBackend
    void aScissorIgnoresTheTransformAndCombinesWithClipsAndLayers(Gpu gpu) {
        Batch batch = new Batch(40, 40);
        batch.canvas().translate(3, 3);
        batch.canvas().clipRect(7, 0, 99, 99);
        batch.canvas().saveLayer(Layer.DEFAULT);
        batch.canvas().clipRect(0, 0, 99, 22);
        batch.push(quad(2, 2, 99, 99), Paint.of(RED), Rect.of(8, 12, 20, 20));
        batch.push(quad(2, 2, 99, 99), Paint.of(BLUE), Rect.of(0, 34, 40, 5));
        batch.canvas().restore();
        assertIdentical(gpu + "-scissor", gpu.shared().render(batch), redIn(Rect.of(10, 12, 18, 13)));

        batch.rebaseScissors(-5, 4);
        assertIdentical(gpu + "-rebased", gpu.shared().render(batch), redIn(Rect.of(13, 8, 20, 17)));
    }

    @EachBackend
    void aMeshFarFromTheOriginLooksAsItDoesNearIt(Gpu gpu) {
        float far = 8e6f;
        Batch byPositions = new Batch(40, 40);
        byPositions.canvas().scale(7.3);
        byPositions.canvas().translate(-far - 0.3, -far - 0.3);
        byPositions.push(quad(far + 1, far + 1, 3, 2), Paint.of(RED));

        Batch byModelMatrix = new Batch(40, 40);
        byModelMatrix.canvas().concat(byPositions.canvas().transform());
        byModelMatrix.push(
                quad(0.25f, 0.25f, 0.75f, 0.5f),
                Perspective.IDENTITY.translate(far, far, 0).scale(4, 4, 1),
                Paint.of(RED),
                null);

        Batch byCamera = new Batch(40, 40);
        Perspective camera = Perspective.IDENTITY.scale(7.3, 7.3, 1).translate(-far - 0.3, -far - 0.3, 0);
        byCamera.push(quad(far + 1, far + 1, 3, 2), camera, Paint.of(RED), null);

        for (Batch batch : List.of(byPositions, byModelMatrix, byCamera)) {
            assertIdentical(gpu + "-far-mesh", gpu.shared().render(batch), redIn(Rect.of(5.11, 5.11, 21.9, 14.6)));
        }
    }

    @EachBackend
    void aMissingTextureIsTransparentMergedOrAlone(Gpu gpu) {
        Target target = gpu.shared().createTarget(4, 4);
        gpu.shared().render(target, canvas -> canvas.clear(BLUE));
        Mesh mesh = quad(0, 0, 8, 8)
                .texCoords(UNIT)
                .texture(target.image().region())
                .colors(RED, RED, RED, RED)
                .colorBlend(Blend.SRC_OVER);
        Batch alone = new Batch(40, 40);
        alone.push(mesh);
        Batch merged = new Batch(40, 40);
        merged.push(quad(0, 0, 4, 4)
                .texCoords(UNIT)
                .texture(Pictures.noise(2049, 1, 1).region()));
        merged.push(mesh);
        merged.push(mesh.positions(8, 8, 16, 8, 16, 16, 8, 16).colorBlend(Blend.MODULATE));
        assertThat(gpu.shared().render(merged).argb(1, 1)).isEqualTo(BLUE);

        target.close();

        for (Batch batch : List.of(alone, merged)) {
            assertIdentical(gpu + "-missing", gpu.shared().render(batch), redIn(Rect.of(0, 0, 8, 8)));
            assertThat(gpu.shared().stats().drawCalls()).isOne();
            assertThat(gpu.shared().stats().missingImages()).isOne();
        }
    }

    @EachBackend
    void aCopyKeepsThePixelsThatItsDrawsSaw(Gpu gpu) {
        Image image = Pictures.generate(1, 1, (x, y) -> RED);
        Mesh mesh = quad(0, 0, 1, 1).texCoords(UNIT).texture(image.region());
        Batch batch = new Batch(2, 1);
        batch.push(mesh);
        Batch copy = batch.copy();
        batch.clear();

        image.update(0, 0, 1, 1, new int[] {BLUE});
        copy.canvas().translate(1, 0);
        copy.push(mesh);

        assertThat(gpu.shared().render(copy).toArgb()).containsExactly(RED, BLUE);
    }

    private static Image redIn(Rect rect) {
        return Pictures.generate(40, 40, (x, y) -> rect.contains(x + 0.5, y + 0.5) ? RED : Color.TRANSPARENT);
    }

    private static int round(double value) {
        return (int) Math.round(value);
    }
}
