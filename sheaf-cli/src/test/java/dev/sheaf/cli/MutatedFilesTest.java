package dev.sheaf.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.testing.Gpu;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any damage to a file ends in a picture, or in one line that names the file. The property {@code sheaf.mutations} tries more. */
@ExtendWith(Gpu.Check.class)
class MutatedFilesTest {
    private static final int MUTATIONS = Integer.getInteger("sheaf.mutations", 40);

    private static final Pattern NUMBER = Pattern.compile("-?\\d++(\\.\\d++)?");
    private static final Pattern WORD = Pattern.compile("[a-zA-Z]++|\"[^\"<>,:=]*+\"");
    private static final List<String> NUMBERS = List.of(
            "0",
            "-1",
            "1",
            "3",
            "0.5",
            "-0.5",
            "1e-30",
            "1e-6",
            "255",
            "4096",
            "65536",
            "16777216",
            "-16777216",
            "2147483647",
            "4294967295",
            "1e30",
            "1e999",
            "NaN",
            "",
            "null",
            "[]",
            "{}");

    @TempDir
    Path folder;

    static Stream<String> names() {
        return Stream.of(
                        SampleFiles.NAMES,
                        SampleFiles.PARTS,
                        List.of("binary.plist", "binary.fnt", "a.glb", "a.svgz"),
                        List.of("a.png", "a.jpg", "a.gif", "a.bmp", "a.tiff"))
                .flatMap(List::stream);
    }

    @ParameterizedTest
    @MethodSource("names")
    void endsInAPictureOrInItsOwnError(String name) throws Exception {
        SampleFiles.write(folder);
        byte[] sound = SampleBytes.sound(name);
        Path drawn = folder.resolve(
                !name.startsWith("art/")
                        ? name
                        : name.endsWith("css") ? "drawing.svg" : name.endsWith("j") ? "map.tmj" : "map.tmx");
        SampleFiles samples = new SampleFiles();
        Files.write(folder.resolve(name), sound);
        samples.draw(drawn);

        List<String> faults = new ArrayList<>();
        int pictures = 0;
        for (int seed = 0; seed < MUTATIONS; seed++) {
            byte[] mutant = mutate(sound, name, seed);
            Files.write(folder.resolve(name), name.endsWith(".png") ? SampleBytes.withRightChecksums(mutant) : mutant);
            try {
                samples.draw(drawn);
                pictures++;
            } catch (IOException | UncheckedIOException e) {
                String message = String.valueOf(
                        (e instanceof UncheckedIOException wrapper ? wrapper.getCause() : e).getMessage());
                // None of these files is large, so a lack of memory would mean that a claim was believed.
                if (!message.startsWith(folder.toString())
                        || !message.matches("(?!.*(more memory|Exception|: null$)).*")) {
                    faults.add("seed " + seed + ": " + message);
                }
            } catch (RuntimeException e) {
                faults.add("seed " + seed + ": " + e + " at "
                        + Stream.of(e.getStackTrace()).limit(3).toList());
            }
        }
        assertThat(faults).isEmpty();
        // A checksum covers nearly every byte of gzip.
        assertThat(pictures > 0 || name.endsWith(".svgz"))
                .as("some got as far as their pixels")
                .isTrue();
    }

    /** Changes a few numbers, words, lines or bytes. */
    private static byte[] mutate(byte[] sound, String name, int seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        boolean binary = name.startsWith("binary.") || name.startsWith("a.");
        StringBuilder file = new StringBuilder(new String(sound, ISO_8859_1));
        for (int changes = 1 + random.nextInt(3); changes > 0 && !file.isEmpty(); changes--) {
            int at = random.nextInt(file.length());
            switch (binary ? 8 + random.nextInt(8) : random.nextInt(11)) {
                case 0, 1, 2, 3, 4 -> replace(file, NUMBER, random, parts -> pick(NUMBERS, random));
                case 5, 6 ->
                    replace(file, WORD, random, parts -> pick(parts, random).group());
                case 7 -> {
                    int start = file.lastIndexOf("\n", at) + 1;
                    int end = Math.max(start, file.indexOf("\n", start) + 1);
                    file.replace(start, end, file.substring(start, end).repeat(2 * random.nextInt(2)));
                }
                case 8 -> file.delete(at, at + (random.nextBoolean() ? 1 : file.length()));
                case 9, 10, 11, 12 -> file.setCharAt(at, (char) random.nextInt(256));
                // Sizes and counts are mostly near the start.
                default ->
                    file.setCharAt(
                            at % Math.min(file.length(), 200), pick(List.of('\0', '\1', '\177', '\377'), random));
            }
        }
        return file.toString().getBytes(ISO_8859_1);
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static void replace(
            StringBuilder file, Pattern kind, Random random, Function<List<MatchResult>, String> with) {
        List<MatchResult> parts = kind.matcher(file.toString()).results().toList();
        if (!parts.isEmpty()) {
            MatchResult part = pick(parts, random);
            file.replace(part.start(), part.end(), with.apply(parts));
        }
    }
}
