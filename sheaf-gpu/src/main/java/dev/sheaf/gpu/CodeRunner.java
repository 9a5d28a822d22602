package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.GpuCode;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Section;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a program's own GPU code in a pass of its own, so that neither it nor Sheaf meets the other's state. */
final class CodeRunner implements GpuCode.Context {
    private final Surfaces surfaces;
    private final Matrix matrix = new Matrix();
    private final Box scissor = new Box();
    private int pass;
    private @Nullable Commands commands;

    CodeRunner(Surfaces surfaces) {
        this.surfaces = surfaces;
    }

    void run(Commands frame, Run run) {
        Section section = run.section();
        pass = run.pass();
        Box pixels = surfaces.pixels(pass);
        scissor.set(section.reads());
        scissor.intersect(pixels);
        if (scissor.isEmpty()) {
            return;
        }
        scissor.translate(-pixels.left, -pixels.top);
        matrix.set(section.codeTransform());
        matrix.tx -= pixels.left;
        matrix.ty -= pixels.top;
        surfaces.settle(frame, pass);
        frame.beginPass(surfaces.texture(pass), null, null);
        frame.setScissor((int) scissor.left, (int) scissor.top, (int) scissor.width(), (int) scissor.height());
        frame.suspend();
        commands = frame;
        try {
            requireNonNull(section.code()).run(this);
        } finally {
            commands = null;
            frame.resume();
            frame.endPass();
        }
    }

    @Override
    public int width() {
        return surfaces.texture(pass).spec().width();
    }

    @Override
    public int height() {
        return surfaces.texture(pass).spec().height();
    }

    @Override
    public Transform transform() {
        return matrix.toTransform();
    }

    @Override
    public Rect scissor() {
        return Rect.of(scissor.left, scissor.top, scissor.width(), scissor.height());
    }

    @Override
    public <T> Optional<T> objects(Class<T> type) {
        if (commands == null) {
            throw new IllegalStateException("The context of GPU code is good only while that code runs");
        }
        return Optional.of(commands.nativeObjects()).filter(type::isInstance).map(type::cast);
    }
}
