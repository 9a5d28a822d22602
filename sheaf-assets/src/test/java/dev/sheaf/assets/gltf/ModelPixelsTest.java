package dev.sheaf.assets.gltf;

import static dev.sheaf.assets.gltf.ModelFile.FLOAT;
import static dev.sheaf.assets.gltf.ModelFile.PRIMITIVE;
import static dev.sheaf.assets.gltf.ModelFile.UNSIGNED_BYTE;
import static dev.sheaf.assets.gltf.ModelFile.UNSIGNED_SHORT;

import dev.sheaf.Image;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.scene3d.Scene3D;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class ModelPixelsTest {
    private static final Image NOISE = Pictures.noise(8, 8, 1);

    @TempDir
    Path folder;

    /** The extension's own example, which shows the image's lower left quarter, turned clockwise. */
    @AnyBackend
    void aTextureFollowsItsTransformAndItsOwnCoordinates(Gpu gpu) throws IOException {
        ModelFile file = square(5);
        file.attribute("TEXCOORD_0", file.accessor("VEC2", FLOAT, new double[8]))
                .attribute(
                        "TEXCOORD_1", file.normalized("VEC2", UNSIGNED_SHORT, 0, 65535, 65535, 65535, 0, 0, 65535, 0))
                .set("/materials/0/pbrMetallicRoughness/baseColorTexture", """
                        {index: %s, extensions: {KHR_texture_transform:
                          {offset: [0, 1], rotation: 1.57079632679, scale: [0.5, 0.5], texCoord: 1}}}""".formatted(file.texture(NOISE)))
                .set("/textures/0/sampler", 0)
                .set("/samplers/0", "{magFilter: 9728, minFilter: 9728}");

        Pictures.assertClose(
                "gltf-transform " + gpu,
                render(gpu, file),
                Pictures.generate(16, 16, (x, y) -> NOISE.argb(y / 4, 7 - x / 4)),
                1,
                0);
    }

    /** A half in linear light is 188 in sRGB, and a fifth is 124. */
    @AnyBackend
    void vertexColoursAreLinearAndMultiplyTheMaterials(Gpu gpu) throws IOException {
        ModelFile file = square(6).set("/materials/0/pbrMetallicRoughness/baseColorFactor", "[0.5, 1, 1, 1]");
        file.attribute(
                        "COLOR_0",
                        file.normalized("VEC3", UNSIGNED_BYTE, 255, 51, 0, 255, 51, 0, 255, 51, 0, 255, 51, 0))
                .set(PRIMITIVE + "/indices", file.accessor("SCALAR", UNSIGNED_BYTE, 0, 1, 3, 2));

        Pictures.assertClose(
                "gltf-colours " + gpu, render(gpu, file), Pictures.generate(16, 16, (x, y) -> 0xFFBC7C00), 1, 0);
    }

    /** It has one side, so a triangle that faced the wrong way would be missing. */
    private static ModelFile square(int mode) {
        return ModelFile.of(-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0)
                .set(PRIMITIVE + "/mode", mode)
                .set(PRIMITIVE + "/material", 0)
                .set("/materials/0/extensions/KHR_materials_unlit", "{}");
    }

    private Image render(Gpu gpu, ModelFile file) throws IOException {
        Scene3D scene = Trees.scene(file.read(folder));
        return gpu.shared().render(16, 16, canvas -> scene.draw(canvas, new Camera3D().setOrthographic(2)));
    }
}
