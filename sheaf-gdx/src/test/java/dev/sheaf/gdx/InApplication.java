package dev.sheaf.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.opengl.GL11C.GL_ONE;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.GL_ZERO;
import static org.lwjgl.opengl.GL11C.glGetError;
import static org.lwjgl.opengl.GL11C.glReadPixels;
import static org.lwjgl.opengl.GL12C.GL_BGRA;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.sheaf.Image;
import dev.sheaf.testing.Garbage;
import dev.sheaf.testing.Pictures;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.lwjgl.BufferUtils;

/** Tests that run on the thread of a real application. An OpenGL error fails them. */
@ExtendWith(InApplication.OnItsThread.class)
abstract class InApplication {
    static final int WIDTH = 400;
    static final int HEIGHT = 300;

    static Host host;

    private static final List<Disposable> MADE = new ArrayList<>();

    static final class OnItsThread implements BeforeAllCallback, InvocationInterceptor {
        @Override
        public void beforeAll(ExtensionContext context) {
            host = context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(Host.class, key -> new Host(), Host.class);
        }

        @Override
        public void interceptTestMethod(
                Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
                throws Throwable {
            Throwable failure =
                    CompletableFuture.supplyAsync(() -> attempt(test), host).join();
            if (failure != null) {
                throw failure;
            }
        }

        @Override
        public void interceptTestTemplateMethod(
                Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
                throws Throwable {
            interceptTestMethod(test, method, context);
        }

        private static Throwable attempt(Invocation<Void> test) {
            try {
                startFrame();
                test.proceed();
                disposeAll();
                assertThat(glGetError()).as("the OpenGL error").isZero();
                return null;
            } catch (Throwable e) {
                return e;
            }
        }
    }

    /** Has something disposed after the test. */
    static <T extends Disposable> T keep(T made) {
        MADE.add(made);
        return made;
    }

    static void disposeAll() {
        MADE.forEach(Disposable::dispose);
        MADE.clear();
    }

    /** Clears the window, and resets what tests change. */
    static void startFrame() {
        Gdx.gl.glBindFramebuffer(GL_FRAMEBUFFER, 0);
        IntStream.of(GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_BLEND).forEach(Gdx.gl::glDisable);
        Gdx.gl.glViewport(0, 0, WIDTH, HEIGHT);
        Gdx.gl.glScissor(0, 0, WIDTH, HEIGHT);
        Gdx.gl.glBlendFunc(GL_ONE, GL_ZERO);
        Gdx.gl.glDepthMask(true);
        ScreenUtils.clear(0.2f, 0.2f, 0.4f, 1);
    }

    static Image screenshot() {
        return screenshot(WIDTH, HEIGHT);
    }

    /** Returns the bytes of the bound framebuffer, top row first. Alpha is left out, as a window leaves it out. */
    static Image screenshot(int width, int height) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * width * height);
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
        return Pictures.generate(
                width, height, (x, y) -> pixels.getInt(4 * ((height - 1 - y) * width + x)) | 0xFF000000);
    }

    /** Returns the fewest bytes that one of many frames allocates. */
    static long leastAllocation(Runnable frame) {
        return Garbage.least(200, number -> frame.run());
    }

    /** Returns random colours with random alphas. */
    static Pixmap noise(int side, long seed) {
        Pixmap pixmap = keep(new Pixmap(side, side, Pixmap.Format.RGBA8888));
        pixmap.setBlending(Pixmap.Blending.None);
        SplittableRandom random = new SplittableRandom(seed);
        IntStream.range(0, side * side).forEach(i -> pixmap.drawPixel(i % side, i / side, random.nextInt() | 0x40));
        return pixmap;
    }

    static Texture texture(long seed) {
        return keep(new Texture(noise(8, seed)));
    }

    /** Returns a texture of one colour, given as RGBA. */
    static Texture plain(int color) {
        Pixmap pixmap = keep(new Pixmap(8, 8, Pixmap.Format.RGBA8888));
        pixmap.setColor(color);
        pixmap.fill();
        return keep(new Texture(pixmap));
    }
}
