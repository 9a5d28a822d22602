package dev.sheaf.gpu.cull;

import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Shader;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The compute passes of a cull. Handing out places with an atomic counter would take one pass, but the order would change from frame
 * to frame. So the visible boxes are put through a stable radix sort by batch, with a digit for each lane of a group. Its tallies are
 * for each tile and digit, never for each tile and batch, so they stay small for any number of batches.
 */
enum CullPass {
    /** Packs the visible boxes of each tile, in order, as entries, and counts their first digits. */
    TEST(3),
    /** Counts a later digit in each tile of the entries. */
    COUNT(2),
    /** Replaces each digit's counts by those of all the tiles before. */
    SCAN(1),
    /** Moves the entries into the order of a digit, which also closes the gaps between tiles. */
    SCATTER(3),
    /** Finds each batch among the sorted entries, and writes its counter. */
    LOCATE(3),
    /** Copies the entries to their batches' ranges of the visible list. */
    PLACE(4),
    /** Writes the indirect commands. */
    COMMAND(3);

    /** Seven bits, since 128 is the most invocations that every device allows a group. */
    static final int DIGIT_BITS = 7;

    static final int LANES = 1 << DIGIT_BITS;

    /** A million boxes take an H200 0.056 ms with 4, 0.050 with 8 and 0.052 with 16. */
    private static final int BOXES_PER_LANE = 8;

    static final int TILE = LANES * BOXES_PER_LANE;

    // The flags of a cull.
    static final int CASTERS_ONLY = 1;
    static final int ONE_BATCH = 2;
    static final int HAS_FIRST_INSTANCE = 4;

    private static final String SOURCE = "#define GROUP_SIZE " + LANES + "\n"
            + define("BOXES_PER_LANE", BOXES_PER_LANE)
            + define("CASTERS_ONLY", CASTERS_ONLY)
            + define("ONE_BATCH", ONE_BATCH)
            + define("HAS_FIRST_INSTANCE", HAS_FIRST_INSTANCE)
            + define("NO_BATCH", BoxWriter.NO_BATCH)
            + Shader.read(CullPass.class.getResourceAsStream("cull.comp"));

    /** For the build, which compiles them to SPIR-V. */
    static final List<Shader> SHADERS =
            Stream.of(values()).map(CullPass::shader).toList();

    private final int buffers;

    CullPass(int buffers) {
        this.buffers = buffers;
    }

    Shader shader() {
        return new Shader(
                "cull-" + name().toLowerCase(Locale.ROOT) + ".comp",
                Shader.Stage.COMPUTE,
                "#define " + name() + "\n" + SOURCE);
    }

    Bindings bindings() {
        return new Bindings(buffers, 0);
    }

    private static String define(String name, int value) {
        return "#define " + name + " " + Integer.toUnsignedString(value) + "u\n";
    }
}
