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

/** Runs a program's own GPU code between Sheaf's passes, so that neither meets the other's state. */
final class CodeRunner implements GpuCode.Context {
    private final Surfaces surfaces;
    private final PluginFrame plugins;
    private final Matrix matrix = new Matrix();
    private final Box scissor = new Box();
    private int pass;
    private @Nullable Section running;
    private @Nullable Commands commands;

    CodeRunner(Surfaces surfaces, PluginFrame plugins) {
        this.plugins = plugins;
        this.surfaces = surfaces;
    }

    void run(Commands frame, Run run) {
        Section section = run.section();
        pass = run.surface();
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
        if (section.code() instanceof DeviceCode code) {
            plugins.run(code, frame, section, surfaces.texture(pass), matrix, scissor);
        } else {
            runNative(section, frame);
        }
    }

    private void runNative(Section section, Commands frame) {
        frame.beginPass(surfaces.texture(pass), null, null);
        frame.setScissor((int) scissor.left, (int) scissor.top, (int) scissor.width(), (int) scissor.height());
        frame.suspend();
        commands = frame;
        running = section;
        try {
            requireNonNull(section.code()).run(this);
        } finally {
            commands = null;
            running = null;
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
    public int readArguments(double[] destination) {
        return whileRunning(running).readArguments(destination);
    }

    @Override
    public <T> Optional<T> objects(Class<T> type) {
        return Optional.of(whileRunning(commands).nativeObjects())
                .filter(type::isInstance)
                .map(type::cast);
    }

    private static <T> T whileRunning(@Nullable T value) {
        if (value == null) {
            throw new IllegalStateException("The context of GPU code is good only while that code runs");
        }
        return value;
    }
}
