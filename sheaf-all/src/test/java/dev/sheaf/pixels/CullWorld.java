package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.gpu.cull.BatchTable;
import dev.sheaf.gpu.cull.BoxWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Boxes and batches, and what culling them must give, worked out on the CPU with JOML. */
final class CullWorld {
    /** What the results hold before a cull. */
    static final int UNTOUCHED = 0xDEADBEEF;

    /** A box that changes sides if it grows or shrinks by this much is within rounding of a plane. */
    private static final double ROUNDING = 1e-3;

    record Box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ, int batch, boolean casts) {
        static Box at(float x, float y, float z, int batch) {
            return new Box(x - 1, y - 1, z - 1, x + 1, y + 1, z + 1, batch, true);
        }

        boolean meets(Matrix4dc view, double more) {
            return view.testAab(minX - more, minY - more, minZ - more, maxX + more, maxY + more, maxZ + more);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // never compared with equals
    record Results(int[] visible, int[] counters, int[] commands) {}

    final List<Box> boxes = new ArrayList<>();

    /** The six words of each batch, in the documented order. */
    final List<int[]> batches = new ArrayList<>();

    /** Scatters boxes within 100 units of the origin, and gives each batch just the room that its boxes need. */
    static CullWorld random(long seed, int boxes, int batches, IntUnaryOperator batchOf) {
        SplittableRandom random = new SplittableRandom(seed);
        CullWorld world = new CullWorld();
        int[] sizes = new int[batches];
        for (int i = 0; i < boxes; i++) {
            float x = random.nextFloat(-100, 100);
            float y = random.nextFloat(-100, 100);
            float z = random.nextFloat(-100, 100);
            float size = random.nextInt(20) == 0 ? 40 : 3;
            int batch = batchOf.applyAsInt(i);
            world.boxes.add(new Box(
                    x,
                    y,
                    z,
                    x + random.nextFloat(size),
                    y + random.nextFloat(size),
                    z + random.nextFloat(size),
                    batch,
                    random.nextBoolean()));
            if (batch >= 0 && batch < batches) {
                sizes[batch]++;
            }
        }
        for (int batch = 0, offset = 0; batch < batches; offset += sizes[batch++]) {
            world.batches.add(new int[] {
                3 * random.nextInt(1, 999), random.nextInt(9999), random.nextInt(-99, 99), 0, offset, sizes[batch]
            });
        }
        return world;
    }

    static CullWorld shuffled(long seed, int boxes, int batches) {
        SplittableRandom random = new SplittableRandom(~seed);
        return random(seed, boxes, batches, i -> random.nextInt(batches));
    }

    /** Returns a view from among the boxes, with depth from -1 to 1 as JOML's tests expect. */
    static Matrix4d view(SplittableRandom random, boolean perspective) {
        double near = random.nextDouble(0.1, 5);
        double far = random.nextDouble(80, 300);
        double half = random.nextDouble(20, 80);
        Matrix4d view = perspective
                ? new Matrix4d().perspective(random.nextDouble(0.6, 2), random.nextDouble(0.5, 2), near, far)
                : new Matrix4d().ortho(-half, 2 * half, -half, half / 2, near, far);
        return view.rotateXYZ(random.nextDouble(7), random.nextDouble(7), random.nextDouble(7))
                .translate(random.nextDouble(-30, 30), random.nextDouble(-30, 30), random.nextDouble(-30, 30));
    }

    BoxWriter writer() {
        BoxWriter writer = new BoxWriter();
        for (Box box : boxes) {
            writer.add(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ, box.batch, box.casts);
        }
        return writer;
    }

    BatchTable table() {
        BatchTable table = new BatchTable();
        for (int[] batch : batches) {
            table.set(table.size(), batch[0], batch[1], batch[2], batch[3], batch[4], batch[5]);
        }
        return table;
    }

    /** Asserts the results for a view. For a box within rounding of a plane either answer is right, and those are few. */
    void check(String name, Results actual, Matrix4dc view, boolean shadows) {
        BitSet listed = new BitSet();
        for (int batch = 0; batch < batches.size(); batch++) {
            int offset = batches.get(batch)[4];
            Arrays.stream(actual.visible, offset, offset + actual.commands[5 * batch + 1])
                    .forEach(listed::set);
        }
        assertThat(boxes.stream()
                        .filter(box -> box.meets(view, ROUNDING) != box.meets(view, -ROUNDING))
                        .count())
                .isLessThanOrEqualTo(2 + boxes.size() / 1000);
        check(name, actual, index -> {
            Box box = boxes.get(index);
            return (box.casts || !shadows) && box.meets(view, listed.get(index) ? ROUNDING : -ROUNDING);
        });
    }

    /** Asserts every word of the results, also those that a cull must leave alone. */
    void check(String name, Results actual, IntPredicate isVisible) {
        int[] visible = untouched(actual.visible.length);
        int[] counters = untouched(actual.counters.length);
        int[] commands = untouched(actual.commands.length);
        Arrays.fill(counters, 0, batches.size(), 0);
        for (int index = 0; index < batches.size(); index++) {
            int[] batch = batches.get(index);
            System.arraycopy(new int[] {batch[0], 0, batch[1], batch[2], batch[3]}, 0, commands, 5 * index, 5);
        }
        for (int box = 0; box < boxes.size(); box++) {
            int index = boxes.get(box).batch;
            if (index >= 0 && index < batches.size() && isVisible.test(box)) {
                int rank = counters[index]++;
                long place = Integer.toUnsignedLong(batches.get(index)[4]) + rank;
                if (rank < Integer.toUnsignedLong(batches.get(index)[5]) && place < visible.length) {
                    visible[(int) place] = box;
                    commands[5 * index + 1]++;
                }
            }
        }
        assertSame(name + ": counters", actual.counters, counters);
        assertSame(name + ": commands", actual.commands, commands);
        assertSame(name + ": visible", actual.visible, visible);
    }

    static int[] untouched(int words) {
        int[] array = new int[words];
        Arrays.fill(array, UNTOUCHED);
        return array;
    }

    private static void assertSame(String name, int[] actual, int[] expected) {
        int at = Arrays.mismatch(actual, expected);
        if (at >= 0) {
            assertThat(actual[at]).as("%s, word %d", name, at).isEqualTo(expected[at]);
        }
    }
}
