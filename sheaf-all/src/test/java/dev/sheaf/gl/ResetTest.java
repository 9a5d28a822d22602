package dev.sheaf.gl;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.egl.EGL10.eglGetProcAddress;
import static org.lwjgl.opengl.GL11C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL32C.GL_ALREADY_SIGNALED;
import static org.lwjgl.opengl.GL32C.GL_TIMEOUT_EXPIRED;
import static org.lwjgl.opengl.GL45C.GL_CONTEXT_LOST;
import static org.lwjgl.opengl.GL45C.GL_LOSE_CONTEXT_ON_RESET;
import static org.lwjgl.opengl.GL45C.GL_RESET_NOTIFICATION_STRATEGY;
import static org.lwjgl.opengl.GL45C.GL_UNKNOWN_CONTEXT_RESET;
import static org.lwjgl.system.APIUtil.apiClosureRet;
import static org.lwjgl.system.APIUtil.apiCreateCIF;
import static org.lwjgl.system.JNI.callPJI;
import static org.lwjgl.system.MemoryUtil.memASCII;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.Pointer.POINTER_SIZE;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_pointer;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_uint32;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_uint64;

import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.testing.Pictures;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.system.Callback;
import org.lwjgl.system.CallbackI;

/** No driver can be reset on demand, so some functions of a real context are replaced with ones that answer as after a reset. */
@Timeout(300)
class ResetTest {
    /** What three functions return once the context has failed. */
    enum Failure {
        FENCE_NEVER_SIGNALS(GL_TIMEOUT_EXPIRED, GL_UNKNOWN_CONTEXT_RESET, GL_NO_ERROR),
        FENCE_SIGNALS_ALL_THE_SAME(GL_ALREADY_SIGNALED, GL_UNKNOWN_CONTEXT_RESET, GL_NO_ERROR),
        EVERY_CALL_IS_AN_ERROR(0, GL_NO_ERROR, GL_CONTEXT_LOST),
        NO_MEMORY_WHILE_DRAWING(GL_ALREADY_SIGNALED, GL_NO_ERROR, GL_OUT_OF_MEMORY);

        final int wait;
        final int reset;
        final int error;

        Failure(int wait, int reset, int error) {
            this.wait = wait;
            this.reset = reset;
            this.error = error;
        }
    }

    /** Has the arguments of {@code glClientWaitSync}, which the other two ignore. */
    @FunctionalInterface
    public interface Query extends CallbackI {
        Callback.Descriptor DESCRIPTOR = new Callback.Descriptor(
                Query.class,
                MethodHandles.lookup(),
                apiCreateCIF(ffi_type_uint32, ffi_type_pointer, ffi_type_uint32, ffi_type_uint64));

        int invoke(long sync, int flags, long timeout);

        @Override
        default Callback.Descriptor getDescriptor() {
            return DESCRIPTOR;
        }

        @Override
        default void callback(long result, long arguments) {
            apiClosureRet(
                    result,
                    invoke(
                            memGetAddress(memGetAddress(arguments)),
                            memGetInt(memGetAddress(arguments + POINTER_SIZE)),
                            memGetLong(memGetAddress(arguments + 2L * POINTER_SIZE))));
        }
    }

    private final AtomicReference<Failure> failure = new AtomicReference<>();
    private final AtomicInteger resetsTold = new AtomicInteger();

    @ParameterizedTest
    @EnumSource(names = {"OPENGL", "GLES"})
    void eachWayOfFailingIsALossThatTheRendererSurvives(Backend backend) {
        Image image = Pictures.noise(8, 8, 1);
        EglCandidate candidate = (EglCandidate) new GlProvider().find(backend).get(0);
        try (Renderer renderer = Renderer.open(() -> open(candidate), RendererOptions.DEFAULT)) {
            int losses = 0;
            for (Failure kind : Failure.values()) {
                renderer.render(8, 8, canvas -> canvas.draw(image, 0, 0));
                failure.set(kind);
                assertIdentical(backend + "-" + kind, renderer.render(8, 8, canvas -> canvas.draw(image, 0, 0)), image);
                assertThat(renderer.losses()).as(kind.name()).isEqualTo(++losses);
            }
        }
    }

    private Device open(EglCandidate candidate) {
        failure.set(null);
        resetsTold.set(0);
        EglContext context =
                new EglContext(candidate.display(), candidate.info().backend(), false);
        Gl gl = Gl.load(name -> replace(memASCII(memAddress(name)), eglGetProcAddress(name)));
        assertThat(gl.integer(GL_RESET_NOTIFICATION_STRATEGY)).isEqualTo(GL_LOSE_CONTEXT_ON_RESET);
        return GlDevice.owning(gl, candidate.features(), null, null, context::close);
    }

    private long replace(String name, long real) {
        if (name.startsWith("glGetGraphicsResetStatus")) {
            // A reset takes a while, and is then over.
            return answering(real, kind -> resetsTold.incrementAndGet() < 4 ? kind.reset : GL_NO_ERROR);
        }
        return switch (name) {
            case "glClientWaitSync" -> answering(real, kind -> kind.wait);
            case "glGetError" -> answering(real, kind -> kind.error);
            default -> real;
        };
    }

    private long answering(long real, ToIntFunction<Failure> answer) {
        Query query = (sync, flags, timeout) -> {
            Failure kind = failure.get();
            return kind == null ? callPJI(sync, flags, timeout, real) : answer.applyAsInt(kind);
        };
        return query.address();
    }
}
