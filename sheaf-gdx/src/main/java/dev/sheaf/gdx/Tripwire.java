package dev.sheaf.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.GL31;
import com.badlogic.gdx.graphics.GL32;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs work that was put off, just before the application next calls OpenGL through {@link Gdx}. So a texture can be updated
 * or disposed, or a frame buffer bound, and what a stock batch would have drawn by then is drawn first.
 *
 * <p>While it is armed, the fields of {@code Gdx} hold a proxy. The first call takes it out again, so no other call pays for it.
 */
final class Tripwire {
    private static @Nullable Runnable work;
    private static @Nullable GL20 real;
    private static @Nullable GL20 proxy;

    private Tripwire() {}

    /** Puts work off. Any other work that was put off is done now. */
    static void arm(Runnable later) {
        if (work == later && Gdx.gl == proxy) {
            return;
        }
        spring();
        if (real != Gdx.gl) {
            real = Gdx.gl;
            proxy = proxyFor(real);
        }
        replace(real, proxy);
        work = later;
    }

    /** Does the work now, if there is any. */
    static void spring() {
        Runnable due = work;
        if (due != null) {
            work = null;
            replace(proxy, real);
            due.run();
        }
    }

    private static void replace(@Nullable GL20 old, @Nullable GL20 with) {
        Gdx.gl = Gdx.gl == old ? with : Gdx.gl;
        Gdx.gl20 = Gdx.gl20 == old ? with : Gdx.gl20;
        Gdx.gl30 = Gdx.gl30 == old ? (GL30) with : Gdx.gl30;
        Gdx.gl31 = Gdx.gl31 == old ? (GL31) with : Gdx.gl31;
        Gdx.gl32 = Gdx.gl32 == old ? (GL32) with : Gdx.gl32;
    }

    private static GL20 proxyFor(GL20 gl) {
        Class<?>[] versions = Stream.of(GL20.class, GL30.class, GL31.class, GL32.class)
                .filter(version -> version.isInstance(gl))
                .toArray(Class<?>[]::new);
        return (GL20) Proxy.newProxyInstance(GL20.class.getClassLoader(), versions, (self, method, arguments) -> {
            // A debugger that shows the fields should draw nothing.
            if (method.getDeclaringClass() != Object.class) {
                spring();
            }
            try {
                return method.invoke(gl, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }
}
