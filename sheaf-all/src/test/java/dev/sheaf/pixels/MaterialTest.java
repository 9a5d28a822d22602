package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Blend;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.Tiling;
import dev.sheaf.VectorPath;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.stream.IntStream;

/** What GLSL materials draw. Each source costs a compilation, so one serves many tests. */
class MaterialTest {
    /** Shows the nth number of its uniforms in the nth column. */
    private static final String NUMBERS = """
            uniform float a; uniform vec2 b; uniform highp vec3 c; uniform vec4 d;
            uniform int e; uniform ivec2 f; uniform ivec3 g; uniform ivec4 h;
            uniform mat2 i; uniform mat3 j;
            uniform mat4
                k;
            uniform float l[3], m; uniform vec2 n[ 2 ]; uniform mat2 o[2];
            uniform bool p; uniform bvec2 q; uniform bvec3 r; uniform bvec4 s; uniform float unset;
            vec4 shade(vec2 at) {
                vec4 rows[] = vec4[](vec4(a, c), vec4(b, f), d, vec4(e, g), vec4(h), vec4(i[0], i[1]),
                    vec4(j[0], l[0]), vec4(j[1], l[1]), vec4(j[2], l[2]), k[0], k[1], k[2], k[3], vec4(n[0], n[1]),
                    vec4(o[0]), vec4(o[1]), vec4(p, r), vec4(q, m, unset), vec4(s));
                return vec4(vec3(abs(rows[int(at.x) / 4][int(at.x) % 4]) / 255.0), 1.0);
            }
            """;

    static final String PROBE = """
            uniform int show;
            uniform vec4 color;
            uniform sampler2D first, second;
            vec4 read(sampler2D image, vec2 p) {
                return texture(image, p / vec2(textureSize(image, 0)));
            }
            vec4 shade(vec2 p) {
                vec4 slope = vec4(fwidth(p * color.xy), abs(dFdy(p.y * p.y)) / 255.0, 1.0);
                vec4 tiled = read(first, p);
                vec4 drawn = source(p);
                return show == 0 ? color
                    : show == 1 ? tiled
                    : show == 2 ? texelFetch(second, ivec2(p), 0)
                    : show == 3 ? drawn.bgra
                    : show == 4 ? slope
                    : textureLod(second, p / 4.0, 1.0);
            }
            """;

    @EachBackend
    void everyKindOfUniformArrives(Gpu gpu) {
        Material material = Material.glsl("numbers", NUMBERS)
                .set("a", 1)
                .set("c", 2, 3, 4)
                .set("b", 5, -6)
                .set("f", 7, -8)
                .set("d", 9, 10, 11, 12)
                .set("e", 13)
                .set("g", 14, 15, 16)
                .set("h", 17, 18, 19, 20)
                .set("i", range(21, 25))
                .set("j", new float[] {25, 26, 27, 29, 30, 31, 33, 34, 35})
                .set("l", new float[] {28, 32, 36})
                .set("k", range(37, 53))
                .set("n", range(53, 57))
                .set("o", range(57, 65))
                .set("p", 1)
                .set("r", 0, 1, 0)
                .set("q", 0, 5)
                .set("m", 99)
                .set("s", 1, 1, 0, 1);

        Image picture = gpu.shared().render(76, 1, canvas -> canvas.fill(Paint.of(material)));

        IntStream expected =
                IntStream.concat(IntStream.range(1, 65), IntStream.of(1, 0, 1, 0, 0, 1, 99, 0, 1, 1, 0, 1));
        assertThat(IntStream.of(picture.toArgb()).map(Color::red).toArray()).containsExactly(expected.toArray());
    }

    @EachBackend
    void eachDrawKeepsTheValuesThatItWasRecordedWith(Gpu gpu) {
        Material material = probe(0);
        Paint paint = Paint.of(material);
        Image colors = Pictures.noise(16, 1, 1);

        Image picture = gpu.shared().render(16, 1, canvas -> {
            for (int x = 0; x < 16; x++) {
                material.setColor("color", colors.argb(x, 0));
                canvas.fillRect(x, 0, 1, 1, paint);
            }
            material.setColor("color", Color.WHITE).setOpacity(0);
        });

        assertIdentical(gpu + "-material-values", picture, colors);
        assertThat(gpu.shared().stats().drawCalls()).isOne();
    }

    @EachBackend
    void aMaterialIsTintedFadedFilteredAndBlendedLikeAColour(Gpu gpu) {
        int under = 0xD02090E0;
        Material material =
                probe(0).setColor("color", 0xE0F0A050).setTint(0xF080FFC0).setOpacity(0.8);
        Paint paint = Paint.of(material)
                .withColor(0xFFFFC0FF)
                .withFilter(ColorFilter.blend(0x400000FF, Blend.SRC_OVER))
                .withBlend(Blend.OVERLAY);

        Image picture = gpu.shared().render(2, 1, canvas -> {
            canvas.clear(under);
            canvas.fillRect(0, 0, 1.5, 1, paint);
        });

        Rgba tinted = Rgba.of(0xE0F0A050)
                .times(Rgba.of(0xF080FFC0))
                .times(Rgba.of(0xFFFFC0FF))
                .times(0.8);
        Rgba filtered = Rgba.of(0x400000FF).over(tinted);
        Field expected = (x, y) -> BlendFormulas.blend(Blend.OVERLAY, filtered, Rgba.of(under), x == 0 ? 1 : 0.5);
        assertClose(gpu + "-material-paint", picture, expected.toImage(2, 1), 2, 0);
    }

    @EachBackend
    void imagesAreTiledAsTheirPatternsSay(Gpu gpu) {
        Image sheet = Field.randomImage(12, 12, 2);
        Field texels = Field.of(sheet).moved(-3, -2);
        for (Tiling tiling : Tiling.values()) {
            ImagePattern pattern = ImagePattern.of(sheet.region(3, 2, 5, 7)).withTiling(tiling);
            Material material = probe(1).setImage("first", pattern, Sampling.LINEAR);

            Image picture = gpu.shared().render(24, 24, canvas -> {
                canvas.translate(9.25, 8.5);
                canvas.fill(Paint.of(material));
            });

            Field tiled =
                    (x, y) -> texels.within(0, 0, 5, 7).at(Tilings.texel(x, 5, tiling), Tilings.texel(y, 7, tiling));
            Field expected = (x, y) -> tiled.sample(x + 0.5 - 9.25, y + 0.5 - 8.5);
            assertClose(gpu + "-material-" + tiling, picture, expected.toImage(24, 24), 2, 0);
        }
    }

    @EachBackend
    void anImageIsTransparentUntilItIsSetAndIsKeptAsItWasDrawn(Gpu gpu) {
        Image original = Field.randomImage(8, 8, 3);
        Image changing = Field.randomImage(8, 8, 3);
        Material material = probe(2);
        Paint paint = Paint.of(material);

        Image picture = gpu.shared().render(8, 8, canvas -> {
            canvas.fill(paint);
            material.setImage("second", changing);
            canvas.fillRect(0, 0, 8, 4, paint);
            changing.update(0, 0, 8, 8, new int[64]);
            canvas.fill(paint);
        });

        assertIdentical(
                gpu + "-material-image",
                picture,
                Field.of(original).within(0, 0, 8, 4).toImage(8, 8));
    }

    @EachBackend
    void aMipmapLevelCanBeChosen(Gpu gpu) {
        Image image = Pictures.noise(8, 8, 5);
        Material material = probe(5).setImage("second", ImagePattern.of(image), Sampling.MIPMAP);

        Image picture = gpu.shared().render(4, 4, canvas -> canvas.fill(Paint.of(material)));

        Field texels = Field.of(image);
        Field halved = (x, y) -> texels.sample(2 * x + 1, 2 * y + 1);
        assertClose(gpu + "-material-level", picture, halved.toImage(4, 4), 1, 0);
    }

    @EachBackend
    void theImageBeingDrawnIsTheSource(Gpu gpu) {
        Image sheet = Field.randomImage(12, 12, 4);
        Paint paint = Paint.of(probe(3));

        Image picture = gpu.shared().render(16, 16, canvas -> {
            canvas.fill(paint);
            canvas.draw(sheet.region(2, 3, 9, 8), 5, 4, paint);
        });

        Field swapped = Field.of(sheet).map(c -> new Rgba(c.b(), c.g(), c.r(), c.a()));
        assertIdentical(
                gpu + "-material-source",
                picture,
                swapped.moved(3, 1).within(5, 4, 9, 8).toImage(16, 16));
    }

    @EachBackend
    void derivativesHaveNoSeams(Gpu gpu) {
        Paint paint = Paint.of(probe(4).set("color", 0.8, 0.2, 0, 0));
        VectorPath wedge = VectorPath.builder().polygon(-9, -9, 70, -9, -9, 70).build();

        Image picture = gpu.shared().render(37, 31, canvas -> {
            canvas.clipRect(1, 1, 35, 29);
            canvas.scale(2, 0.5);
            canvas.fill(paint);
            canvas.fillCircle(9, 30, 7, paint);
            canvas.fill(wedge, paint);
        });

        // Both rows of a pair have the slope (2y + 3)^2 - (2y + 1)^2, where y is the upper one.
        Field expected = (x, y) -> new Rgba(0.4, 0.4, (8 * (y & ~1) + 8) / 255.0, 1);
        assertClose(
                gpu + "-material-slopes", picture, expected.within(1, 1, 35, 29).toImage(37, 31), 1, 0);
    }

    private static Material probe(int show) {
        return Material.glsl("probe", PROBE).set("show", show);
    }

    private static float[] range(int from, int to) {
        float[] values = new float[to - from];
        for (int i = 0; i < values.length; i++) {
            values[i] = from + i;
        }
        return values;
    }
}
