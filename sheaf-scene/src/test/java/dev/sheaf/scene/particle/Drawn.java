package dev.sheaf.scene.particle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A sprite as a canvas recorded it: its centre and its two sides, in pixels, and its tint. */
record Drawn(double x, double y, double acrossX, double acrossY, double downX, double downY, int tint) {
    private static final Image DOT = Image.blank(4, 4);

    static EmitterBuilder dots() {
        return Emitter.builder(DOT.region());
    }

    static List<Drawn> at(double time, EmitterBuilder emitter) {
        ParticleSystem system = new ParticleSystem(emitter.build(), 1);
        system.update(time);
        return by(system);
    }

    static List<Drawn> by(ParticleSystem system) {
        return by(system::draw);
    }

    static List<Drawn> by(Consumer<Canvas> drawing) {
        Batch batch = new Batch(200, 200, false);
        drawing.accept(batch.canvas());
        return in(batch);
    }

    static List<Drawn> in(Batch batch) {
        return IntStream.range(0, batch.size())
                .mapToObj(i -> read(Insides.recording(batch), i))
                .toList();
    }

    /** Asserts that there are sprites, and that each is where its counterpart is, to the precision of floats. */
    static void assertAlike(List<Drawn> actual, List<Drawn> expected) {
        assertThat(actual).isNotEmpty().hasSameSizeAs(expected);
        for (int i = 0; i < actual.size(); i++) {
            assertThat(actual.get(i).distanceTo(expected.get(i)))
                    .as("%s against %s", actual.get(i), expected.get(i))
                    .isLessThan(0.002);
        }
    }

    double width() {
        return Math.hypot(acrossX, acrossY);
    }

    double height() {
        return Math.hypot(downX, downY);
    }

    double rotation() {
        return Math.atan2(acrossY, acrossX);
    }

    double reachX() {
        return (Math.abs(acrossX) + Math.abs(downX)) / 2;
    }

    double reachY() {
        return (Math.abs(acrossY) + Math.abs(downY)) / 2;
    }

    private double distanceTo(Drawn other) {
        return Math.hypot(x - other.x, y - other.y)
                + Math.hypot(acrossX - other.acrossX, acrossY - other.acrossY)
                + Math.hypot(downX - other.downX, downY - other.downY)
                + (tint == other.tint ? 0 : 1);
    }

    private static Drawn read(Recording recording, int record) {
        double[] floats = IntStream.rangeClosed(Quad.CORNERS, Quad.ANGLE)
                .mapToDouble(word -> RecordReader.floatAt(recording, record, word))
                .toArray();
        double cos = Math.cos(floats[Quad.ANGLE]);
        double sin = Math.sin(floats[Quad.ANGLE]);
        Matrix m = new Matrix();
        recording.states().readMatrix(RecordReader.state(recording, record), m);
        m.concat(cos, sin, -sin, cos, (floats[0] + floats[2]) / 2, (floats[1] + floats[3]) / 2);
        m.concat(floats[2] - floats[0], 0, 0, floats[3] - floats[1], 0, 0);
        return new Drawn(m.tx, m.ty, m.a, m.b, m.c, m.d, RecordReader.word(recording, record, Quad.COLOR));
    }
}
