package dev.sheaf.assets.gltf;

import static dev.sheaf.assets.gltf.ModelFile.PRIMITIVE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Tiling;
import dev.sheaf.scene3d.AlphaMode;
import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.Texture3D;
import dev.sheaf.scene3d.Texture3D.Filter;
import dev.sheaf.testing.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaterialTest {
    private static final Image NOISE = Pictures.noise(8, 8, 1);
    private static final String TEXTURED = "{pbrMetallicRoughness: {baseColorTexture: {index: 0}}}";

    @TempDir
    Path folder;

    @Test
    void readsColoursAlphaSidesAndEmission() throws IOException {
        ModelFile file = ModelFile.triangle();
        Material3D plain = Material3D.DEFAULT;

        assertThat(Trees.parts(file.read(folder)).get(0).material()).isEqualTo(plain);
        assertThat(material(file, "{alphaCutoff: 0.1, normalTexture: {index: 7}}"))
                .isEqualTo(plain);
        assertThat(material(
                        file,
                        "{pbrMetallicRoughness: {baseColorFactor: [0.25, 0.5, 1.0000001, 0.75]}, alphaMode: 'BLEND'}"))
                .isEqualTo(plain.withLinearColor(0.25, 0.5, 1, 0.75).withAlphaMode(AlphaMode.BLEND));
        assertThat(material(file, "{alphaMode: 'MASK', doubleSided: true}"))
                .isEqualTo(
                        plain.withAlphaMode(AlphaMode.MASK).withAlphaCutoff(0.5).withDoubleSided(true));
        assertThat(material(file, "{alphaMode: 'MASK', alphaCutoff: 0.25}").alphaCutoff())
                .isEqualTo(0.25);
        assertThat(
                        material(
                                file,
                                "{emissiveFactor: [1, 0.5, 0], extensions: {KHR_materials_emissive_strength: {emissiveStrength: 4}}}"))
                .isEqualTo(plain.withLinearEmissive(4, 2, 0));
        assertThat(material(file, "{emissiveFactor: [1, 1, 1], extensions: {KHR_materials_unlit: {}}}"))
                .isEqualTo(plain.withLighting(false));
    }

    @Test
    void readsDiffuseAndEmissiveTextures() throws IOException {
        ModelFile file = ModelFile.triangle();
        file.texture(NOISE);

        Material3D material = material(file, """
                {emissiveFactor: [1, 1, 1], emissiveTexture: {index: 0}, pbrMetallicRoughness: {baseColorFactor: [0, 0, 0, 1]},
                 extensions: {KHR_materials_pbrSpecularGlossiness: {diffuseFactor: [0.5, 1, 1, 1], diffuseTexture: {index: 0}}}}""");

        assertThat(material.linearColor().x).isEqualTo(0.5);
        assertThat(material.texture().orElseThrow().image().toArgb()).isEqualTo(NOISE.toArgb());
        assertThat(material.emissiveTexture()).isEqualTo(material.texture());
        assertThat(Trees.parts(file.set("/materials/0/emissiveTexture/texCoord", 1)
                                .read(folder))
                        .get(0)
                        .material())
                .satisfies(other -> assertThat(other.linearEmissive().length()).isZero());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                                 | REPEAT | REPEAT | LINEAR  | LINEAR  | LINEAR
            {wrapS: 33071, minFilter: 9728}    | CLAMP  | REPEAT | LINEAR  | NEAREST |
            {wrapT: 33648, minFilter: 9729}    | REPEAT | MIRROR | LINEAR  | LINEAR  |
            {magFilter: 9728, minFilter: 9984} | REPEAT | REPEAT | NEAREST | NEAREST | NEAREST
            {minFilter: 9985}                  | REPEAT | REPEAT | LINEAR  | LINEAR  | NEAREST
            {minFilter: 9986}                  | REPEAT | REPEAT | LINEAR  | NEAREST | LINEAR
            """)
    void readsSamplers(String json, Tiling x, Tiling y, Filter magnify, Filter minify, Filter mipmaps)
            throws IOException {
        ModelFile file = ModelFile.triangle();
        file.texture(NOISE);

        Texture3D texture = material(file.set("/textures/0/sampler", 0).set("/samplers/0", json), TEXTURED)
                .texture()
                .orElseThrow();

        assertThat(texture)
                .isEqualTo(Texture3D.of(texture.image()).withWrap(x, y).withFilters(magnify, minify, mipmaps));
    }

    @Test
    void aRepeatedImageIsOneImageSoItsMaterialsAreEqual() throws IOException {
        ModelFile file = ModelFile.triangle().set("/meshes/0/primitives/1", "{attributes: {POSITION: 0}, material: 1}");
        file.texture(NOISE);
        file.set("/materials/1/pbrMetallicRoughness/baseColorTexture/index", file.texture(NOISE));
        material(file, TEXTURED);

        assertThat(Trees.parts(file.read(folder)))
                .hasSize(2)
                .satisfies(parts -> assertThat(parts.get(0)).isEqualTo(parts.get(1)));
    }

    @Test
    void onlyAMaterialThatIgnoresAlphaKeepsTheColoursOfClearPixels() throws IOException {
        BufferedImage clear = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        clear.setRGB(0, 0, 0x00123456);
        ImageIO.write(clear, "png", folder.resolve("clear.png").toFile());
        ModelFile file =
                ModelFile.triangle().set("/images/0", "{uri: 'clear.png'}").set("/textures/0", "{source: 0}");

        assertThat(material(file, TEXTURED).texture().orElseThrow().image().argb(0, 0))
                .isEqualTo(0xFF123456);
        assertThat(Trees.parts(file.set("/materials/0/alphaMode", "'BLEND'").read(folder))
                        .get(0)
                        .material()
                        .texture()
                        .orElseThrow()
                        .image()
                        .argb(0, 0))
                .isEqualTo(Color.TRANSPARENT);
    }

    private Material3D material(ModelFile file, String json) throws IOException {
        file.set(PRIMITIVE + "/material", 0).set("/materials/0", json);
        return Trees.parts(file.read(folder)).get(0).material();
    }
}
