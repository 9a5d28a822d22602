package dev.sheaf.assets.gltf;

import static dev.sheaf.assets.gltf.ModelFile.PRIMITIVE;
import static dev.sheaf.assets.gltf.Trees.assertBounds;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.assets.Asset;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Containers, encodings and URIs, as people and exporters write them. */
class ModelFilesTest {
    @TempDir
    Path folder;

    private final ModelFile file = ModelFile.triangle();

    /** A zip file holds any name, whatever the locale is. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            data.bin,                          models/data.bin
            ./my%20data/caf%C3%A9.bin,         models/my data/café.bin
            my data/café.bin,                  models/my data/café.bin
            ..\\\\shared\\\\a+b%20c.bin,       shared/a+b c.bin
            100%.bin,                          models/100%.bin
            """)
    void findsABufferByItsRelativeUri(String uri, String name) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("all.zip"), Map.of("create", true))) {
            Files.createDirectories(zip.getPath("models", "my data"));
            Files.createDirectories(zip.getPath("shared"));
            Files.write(zip.getPath(name), file.buffer());
            Path path = Files.write(
                    zip.getPath("models/Tri Angle.GLTF"),
                    file.set("/buffers/0/uri", "'" + uri + "'").json());

            assertBounds(GltfScene.read(path), 0, 0, 0, 1, 1, 0);
            assertThat(opened(Asset.of(path))).containsExactly(Asset.of(path), Asset.of(zip.getPath(name)));
        }
    }

    @Test
    void readsAModelAndItsFilesFromTheClassPath() throws IOException {
        Files.createDirectory(folder.resolve("models"));
        Files.write(folder.resolve("models/a.bin"), file.buffer());
        Pictures.noise(3, 2, 1).write(folder.resolve("skin.png"));
        file.set("/buffers/0/uri", "'a.bin'")
                .set("/images/0", "{uri: '../skin.png'}")
                .set("/textures/0", "{source: 0}")
                .set("/materials/0/pbrMetallicRoughness/baseColorTexture/index", 0)
                .set(PRIMITIVE + "/material", 0);
        Files.write(folder.resolve("models/a.gltf"), file.json());

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            assertThat(opened(Asset.resource(loader, "models/a.gltf")))
                    .map(Asset::toString)
                    .containsExactly("classpath:/models/a.gltf", "classpath:/skin.png", "classpath:/models/a.bin");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsTextWithAByteOrderMarkAndADataUri(Charset charset) throws IOException {
        file.set("/buffers/0/uri", ModelFile.dataUri(file.buffer())).set("/nodes/0/name", "'é'");
        String text = "\uFEFF" + new String(file.json(), UTF_8) + "\r\n";

        GltfScene model = GltfScene.read(Files.write(folder.resolve("named-wrongly.glb"), text.getBytes(charset)));

        assertBounds(model, 0, 0, 0, 1, 1, 0);
        assertThat(model.createNode().find("é")).isPresent();
    }

    @Test
    void readsADataUriOfEscapedBytes() throws IOException {
        file.set("/buffers/0/uri", "'DATA:," + HexFormat.of().withPrefix("%").formatHex(file.buffer()) + "'");

        assertBounds(file.read(folder), 0, 0, 0, 1, 1, 0);
    }

    @Test
    void skipsUnknownChunksTrailingBytesAndAllThatIsNotDrawn() throws IOException {
        file.set("/animations", "[{channels: 7}]")
                .set("/extras", "[null]")
                .set("/extensionsUsed", "['KHR_materials_sheen']")
                .set("/images", "[{uri: 'missing.png'}]")
                .set("/buffers/1", "{uri: 'missing.bin', byteLength: 4}")
                .set("/bufferViews/0/byteStride", 0);
        byte[] glb = file.glb();
        ByteBuffer longer = ByteBuffer.wrap(Arrays.copyOf(glb, glb.length + 15)).order(ByteOrder.LITTLE_ENDIAN);
        longer.putInt(8, glb.length + 12).putInt(glb.length, 4).putInt(glb.length + 4, 0x12345678);

        assertBounds(GltfScene.read(Files.write(folder.resolve("a.glb"), longer.array())), 0, 0, 0, 1, 1, 0);
    }

    /** The buffer is there, so only its scheme keeps it from being read. */
    @Test
    void refusesEveryOtherScheme() throws IOException {
        String path =
                Files.write(folder.resolve("a.bin"), file.buffer()).toUri().getRawPath();

        for (String scheme : new String[] {"file://", "FILE:", "file%3A//", "jar:file:", "made-up://"}) {
            assertThatThrownBy(() -> file.set("/buffers/0/uri", "'" + scheme + path + "'")
                            .read(folder))
                    .hasMessageContaining("buffers[0].uri: it is \"" + scheme)
                    .hasMessageEndingWith("but must be a path from the model's folder, or a data URI");
        }
        assertThatThrownBy(() -> file.set("/buffers/0/uri", "'%2F" + path + "'").read(folder))
                .hasMessageEndingWith("is not a local file");
    }

    private static List<Asset> opened(Asset model) throws IOException {
        List<Asset> files = new ArrayList<>();
        GltfScene.read(model.withListener(files::add));
        return files;
    }
}
