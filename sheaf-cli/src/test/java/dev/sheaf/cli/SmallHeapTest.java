package dev.sheaf.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import dev.sheaf.assets.font.BmFont;
import dev.sheaf.testing.Pictures;
import dev.sheaf.testing.Programs;
import dev.sheaf.text.Typeface;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file past a limit is refused by that limit's name in a JVM with 256 MB, which then goes on to the next. */
class SmallHeapTest {
    private static final String MAP =
            "<map orientation='orthogonal' width='9' height='9' tilewidth='8' tileheight='8'>%s</map>";
    private static final String MEMORY = "needs more memory than Java's heap has";

    private final Map<Path, String> expected = new LinkedHashMap<>();

    @TempDir
    Path folder;

    /** Prints the failure of each file. */
    public static void main(String[] files) {
        for (String name : files) {
            try {
                switch (name.substring(name.lastIndexOf('.') + 1)) {
                    case "png", "jpg", "gif", "bmp", "tiff" -> Image.read(Path.of(name));
                    case "fnt" -> BmFont.read(Path.of(name));
                    case "ttf" -> Typeface.read(Path.of(name));
                    default -> {
                        Terminal terminal = new Terminal();
                        terminal.run("render", name, "-o", name + ".png", "--backend=gl");
                        throw new IOException(terminal.err().strip().replaceFirst("sheaf: ", ""));
                    }
                }
                System.out.println(name + " was read");
            } catch (IOException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    @Test
    void everyLimitIsReachedBeforeTheHeapIsFull() throws Exception {
        SampleFiles.write(folder);
        images();
        maps();
        sheetsAndEmitters();
        models();
        drawings();
        sparse("large.ttf", "OTTO", 1100, "and the limit is 1073741824");
        sparse("heavy.ttf", "OTTO", 500, MEMORY);

        List<String> command =
                Programs.java(SmallHeapTest.class, "-Xmx256m", "-XX:+UseSerialGC", "-Djava.awt.headless=true");
        expected.keySet().forEach(file -> command.add(file.toString()));
        Path log = folder.resolve("log");
        ProcessBuilder program =
                new ProcessBuilder(command).redirectOutput(log.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
        assertThat(Programs.run(program, 180)).isZero();
        List<String> lines = new ArrayList<>(Files.readAllLines(log));
        assertThat(lines).hasSize(expected.size());
        SoftAssertions.assertSoftly(softly -> expected.forEach((file, message) ->
                softly.assertThat(lines.remove(0)).startsWith(file + ":").contains(message)));
    }

    private void images() throws Exception {
        String early = "the file ends early for 30000 x 30000 pixels";
        refuse("claim.png", png(30_000, 100), early);
        refuse("limit.png", png(40_000, 100), "between 1 and 1073741824 pixels");
        refuse(
                "claim.bmp",
                sound("a.bmp")
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(18, 20_000)
                        .putInt(22, 20_000)
                        .array(),
                "cannot read the BMP image");
        for (String format : List.of("jpg", "gif", "tiff")) {
            refuse("claim." + format, claim(format), early);
        }
        refuse("heavy.png", png(8000, 300_000), MEMORY + " (its 8000 x 8000 pixels take");
    }

    /** Returns a PNG that claims a size, and has so many zeros for its packed pixels. */
    private static byte[] png(int side, int packed) throws Exception {
        int afterHeader = 33;
        ByteBuffer png = ByteBuffer.allocate(afterHeader + 12 + packed)
                .put(sound("a.png").array(), 0, afterHeader);
        png.putInt(16, side).putInt(20, side).putInt(packed).put("IDAT".getBytes(UTF_8));
        return SampleBytes.withRightChecksums(png.array());
    }

    /** Finds a size of 301 x 301 in the header, wherever the format has it, and makes it 30,000 x 30,000. */
    private static byte[] claim(String format) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Pictures.encode(Image.blank(301, 301), format))
                .order(format.equals("gif") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        IntStream.range(0, Math.min(900, file.limit() - 1))
                .filter(at -> file.getShort(at) == 301)
                .forEach(at -> file.putShort(at, (short) 30_000));
        return Arrays.copyOf(file.array(), Math.min(file.limit(), 20_000));
    }

    private void maps() throws IOException {
        String layer = "<layer width='%d' height='%1$d'><data encoding='base64' compression='gzip'>%s</data></layer>";
        refuse(
                "bomb.tmx",
                MAP.formatted(layer.formatted(9, base64(Svg.bomb(300)))),
                "it needs 9 x 9 cells, but has more");
        refuse(
                "claim.tmx",
                MAP.formatted(layer.formatted(8000, base64(Svg.gzip(new byte[8])))),
                "8000 x 8000 cells, but has 2");
        refuse("cells.tmx", MAP.formatted(layer.formatted(9000, base64(Svg.bomb(300)))), "more cells than the limit");
        refuse("image.tmx", MAP.formatted("<imagelayer><image source='claim.png'/></imagelayer>"), "ends early");
        refuse("elements.tmx", MAP.formatted("<a/>".repeat(2_100_000)), "more elements than the limit of 2000000");
        refuse("defaults.tmx", "<!DOCTYPE map [<!ATTLIST a b CDATA 'c'>]>" + MAP, "a doctype cannot give defaults");
        refuse("deep.tmj", "{\"layers\":" + "[".repeat(1_000_000), "nesting depth");
        sparse("large.tmx", "<map>", 300, "larger than the limit of 256 MiB");
        sparse("heavy.tmx", "<map>", 250, MEMORY);
    }

    private void sheetsAndEmitters() throws Exception {
        refuse("elements.json", "{\"frames\":[" + "{},".repeat(2_100_000), "more elements than the limit");
        refuse("elements.atlas", "a\n".repeat(2_100_000), "more elements than the limit");
        refuse("claim.fnt", sound("binary.fnt").putInt(5, 0x7F7F7F7F).array(), "is cut short");
        refuse("claim.plist", binaryPlist(List.of(new byte[] {(byte) 0xAF, 0x12, 0x7F, 0, 0, 0})), "damaged");
        refuse("cycle.plist", binaryPlist(List.of(new byte[] {(byte) 0xA1, 0})), "damaged");
        List<byte[]> doubling = new ArrayList<>();
        IntStream.rangeClosed(1, 60).forEach(next -> doubling.add(new byte[] {(byte) 0xA2, (byte) next, (byte) next}));
        doubling.add(new byte[] {(byte) 0xA0});
        refuse("doubling.plist", binaryPlist(doubling), "more elements than the limit");
        String pex = SampleFiles.text("fire.pex");
        refuse(
                "bomb.pex",
                pex.replace("name=\"art/tiles.png\"", "data='" + base64(Svg.bomb(300)) + "'"),
                "limit of 64 MiB");
        refuse("count.pex", pex.replace("value=\"20\"", "value='16000000'"), "from 0 to 1048576");
    }

    /** Returns a binary property list of a few objects, with references of one byte. */
    private static byte[] binaryPlist(List<byte[]> objects) {
        ByteBuffer file = ByteBuffer.allocate(1000).put("bplist00".getBytes(UTF_8));
        List<Integer> offsets = new ArrayList<>();
        for (byte[] object : objects) {
            offsets.add(file.position());
            file.put(object);
        }
        int table = file.position();
        offsets.forEach(offset -> file.put(offset.byteValue()));
        return file.position(974)
                .put((byte) 1)
                .put((byte) 1)
                .putLong(objects.size())
                .putLong(0)
                .putLong(table)
                .array();
    }

    private void models() throws Exception {
        String model = SampleFiles.text("model.gltf");
        refuse("claim.glb", sound("a.glb").putInt(12, 0x7F7F7F7F).array(), "cut short");
        refuse("count.gltf", model.replace("\"count\": 3", "\"count\": 2000000000"), "has only 68");
        refuse("buffer.gltf", model.replace("\"byteLength\": 68", "\"byteLength\": 2000000000"), "cut short after 68");
        refuse("cycle.gltf", model.replace("\"mesh\": 0,", "\"children\": [0],"), "nodes must form trees");
        String primitives = IntStream.range(0, 90)
                .mapToObj(i -> "{'attributes': {'POSITION': 0, 'a': " + i + "}}")
                .collect(Collectors.joining(","));
        String zeros =
                "{'asset': {'version': '2.0'}, 'accessors': [{'componentType': 5126, 'count': 999999, 'type': 'VEC3'}], 'meshes': [{'primitives': [%s]}]}";
        refuse(
                "zeros.gltf",
                zeros.formatted(primitives).replace('\'', '"'),
                "1,048,576 elements of accessors that have no bufferView");
    }

    private void drawings() throws IOException {
        refuse("bomb.svgz", Svg.bomb(300), "larger than the limit of 128 MiB");
        refuse(
                "elements.svg",
                Svg.of(9, "<rect width='1' height='1'/>".repeat(510_000)),
                "more elements than the limit of 500000");
        String entities = IntStream.range(0, 9)
                .mapToObj(i -> "<!ENTITY e%d '%s'>".formatted(i + 1, ("&e" + i + ";").repeat(10)))
                .collect(Collectors.joining());
        refuse(
                "entities.svg",
                "<!DOCTYPE svg [<!ENTITY e0 '" + "a".repeat(1000) + "'>" + entities + "]><svg id='&e9;'/>",
                "entities expand past the limit");
        // The first two end in broken XML, which goes unreported only if they are refused while being read.
        refuse("shapes.svg", Svg.of(9, "<rect width='1' height='1'/>".repeat(100_000) + "<"), MEMORY);
        refuse("text.svg", Svg.of(9, "<text>" + "a".repeat(500_000) + "</text><"), MEMORY);
        refuse("image.svg", Svg.of(9, "<image href='heavy.png'/>"), MEMORY);
        refuse(
                "dashes.svg",
                "<svg><circle r='1e7' stroke='red' stroke-dasharray='1'/></svg>",
                "more pixels than the limit");
        refuse("picture.svg", Svg.of(40_000, ""), "more pixels than the limit");
    }

    private static ByteBuffer sound(String name) throws Exception {
        return ByteBuffer.wrap(SampleBytes.sound(name));
    }

    /** Returns gzip's form of so many MiB of zeros. */
    private static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    /** Writes the start of a file of so many MiB, whose rest takes no room on the disk. */
    private void sparse(String name, String start, long size, String message) throws IOException {
        refuse(name, start, message);
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.setLength(size << 20);
        }
    }

    private void refuse(String name, String text, String message) throws IOException {
        refuse(name, text.getBytes(UTF_8), message);
    }

    private void refuse(String name, byte[] bytes, String message) throws IOException {
        expected.put(Files.write(folder.resolve(name), bytes), message);
    }
}
