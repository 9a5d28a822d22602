package dev.sheaf.assets.particle;

import static dev.sheaf.assets.particle.EmitterFiles.DOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Image;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.scene.particle.Emitter;
import dev.sheaf.scene.particle.ParticleSystem;
import dev.sheaf.testing.Corpus;
import dev.sheaf.testing.Pictures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where files and their textures are found, and what is said about broken ones. */
class EmitterInputTest {
    private static final Image EMBEDDED = Image.ofArgb(1, 2, new int[] {0x80FFFFFF, 0xFF00FF00});

    private final EmitterFiles files;

    EmitterInputTest(@TempDir Path folder) {
        files = new EmitterFiles(folder);
    }

    @ParameterizedTest
    @CsvSource({"png, gzip", "tiff, gzip", "png, zlib", "png, none", "tiff, none"})
    void readsAnEmbeddedTexture(String format, String packing) throws IOException {
        String data = pack(Pictures.encode(EMBEDDED, format), packing);

        assertShows(EMBEDDED, files.plist("textureFileName=gone.png textureImageData=" + data));
        assertShows(EMBEDDED, files.pex("<texture name='' data='" + data.replaceAll(".{20}", "$0\n  ") + "'/>"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"dot.png", "/Users/ann/Desktop/dot.png", "C:\\art\\dot.png"})
    void aFileBesideItComesBeforeTheEmbeddedOne(String name) throws IOException {
        assertShows(DOT, files.plist("textureImageData=AAAA textureFileName=" + name));
    }

    @Test
    void aNameOfAnyLengthFallsBackToTheEmbeddedTexture() throws IOException {
        String data = pack(Pictures.encode(EMBEDDED, "png"), "none");

        assertShows(EMBEDDED, files.plist("textureFileName=" + "x".repeat(1 << 20) + " textureImageData=" + data));
    }

    @Test
    void readsFromTheClassPathAndWithAnotherImage() throws IOException {
        files.plist("");
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {files.folder().toUri().toURL()}, null)) {
            Asset resource = Asset.resource(loader, "effect.plist");

            assertShows(DOT, Emitters.read(resource));
            Files.delete(files.folder().resolve("dot.png"));
            assertShows(EMBEDDED, Emitters.read(resource, EMBEDDED.region()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            maxParticles=2000000                                   | maxParticles is "2000000", but must be from 0 to 1048576
            maxParticles=                                          | expected a particle emitter, but there is no maxParticles
            particleLifespan=0                                     | particleLifespan is "0", but must be above 0
            speed=1,5                                              | speed is "1,5", but must be a number
            gravityx=NaN                                           | gravityx is "NaN", but must be a number
            emitterType=2                                          | emitterType is "2", but must be 0 for gravity or 1 for radius
            blendFuncSource=777                                    | blendFuncSource is "777", but must be an OpenGL blend factor
            textureFileName=                                       | neither names a texture nor embeds one
            textureFileName=gone.png                               | gone.png: no such file
            textureFileName= textureImageData=A                    | the embedded texture is not valid base64
            textureFileName= textureImageData=H4sIAAAAAAAAAw==     | cannot read the embedded texture: Unexpected end
            textureFileName= textureImageData=AAAA                 | cannot read the embedded texture: not an image
            """)
    void namesTheFileAndTheCause(String pairs, String message) {
        assertThatThrownBy(() -> files.plist(pairs))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("effect.plist:1: ", message);
    }

    @Test
    void namesTheLineOfAPex() {
        assertThatThrownBy(() -> files.pex("\n<gravity x='0' y='down'/>"))
                .hasMessageContaining("effect.pex:3: the gravity's y is \"down\"");
        assertThatThrownBy(() -> files.read("map.pex", "<map/>"))
                .hasMessageEndingWith("map.pex:1: expected a particleEmitterConfig, but found \"map\"");
    }

    @Test
    void boundsWhatATextureUnpacksTo() throws IOException {
        String data = pack(new byte[65 << 20], "gzip");

        assertThatThrownBy(() -> files.plist("textureFileName= textureImageData=" + data))
                .hasMessageEndingWith("it unpacks to more than the limit of 64 MiB");
    }

    @ParameterizedTest
    @Corpus.Required
    @CsvSource({
        "cocos2d/BoilingFoam.plist, 64, 130",
        "cocos2d/ExplodingRing.plist, 64, 0",
        "cocos2d/Flower.plist, 32, 120",
        "cocos2d/Galaxy.plist, 32, 120",
        "cocos2d/Phoenix.plist, 64, 120",
        "cocos2d/Spiral.plist, 32, 100",
        "cocos2d/SpookyPeas.plist, 37, 120",
        "cocos2d/Upsidedown.plist, 64, 106",
        "pex/particle.pex, 128, 500"
    })
    void aRealEmitterFillsItsPoolOrEnds(String name, int textureSide, int alive) throws IOException {
        Emitter emitter = Emitters.read(Corpus.path("particles", name));
        ParticleSystem system = new ParticleSystem(emitter, 0);

        system.update(60.01);

        assertThat(emitter.image().width()).isEqualTo(textureSide);
        assertThat(system.liveCount()).isEqualTo(alive);
    }

    private static void assertShows(Image image, Emitter emitter) {
        assertThat(emitter.image().image().toArgb()).isEqualTo(image.toArgb());
    }

    private static String pack(byte[] bytes, String packing) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (packing) {
            case "gzip" -> new GZIPOutputStream(packed);
            case "zlib" -> new DeflaterOutputStream(packed);
            default -> packed;
        }) {
            out.write(bytes);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
