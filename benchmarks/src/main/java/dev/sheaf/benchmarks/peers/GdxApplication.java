package dev.sheaf.benchmarks.peers;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Files;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.sheaf.benchmarks.race.Scene;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.Map;

/** As much of an application as libGDX needs to draw on the current context, with no window. */
final class GdxApplication {
    static {
        GdxNativesLoader.load();
        Gdx.app = answering(Application.class, Map.of("getType", Application.ApplicationType.Desktop));
        Gdx.graphics = answering(
                Graphics.class,
                Map.of(
                        "getWidth",
                        Scene.WIDTH,
                        "getHeight",
                        Scene.HEIGHT,
                        "getBackBufferWidth",
                        Scene.WIDTH,
                        "getBackBufferHeight",
                        Scene.HEIGHT));
        Gdx.files = new Lwjgl3Files();
    }

    private final GL20 gl20 = binding(GL20.class);
    private final GL30 gl30 = binding(GL30.class);

    void choose(boolean useGl30) {
        Gdx.gl30 = useGl30 ? gl30 : null;
        Gdx.gl20 = useGl30 ? gl30 : gl20;
        Gdx.gl = Gdx.gl20;
    }

    /** The desktop backend's bindings are not public, and are otherwise only made along with a window. */
    private static <T> T binding(Class<T> api) {
        try {
            Constructor<?> constructor = Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3" + api.getSimpleName())
                    .getDeclaredConstructor();
            constructor.setAccessible(true);
            return api.cast(constructor.newInstance());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("libGDX's desktop backend has changed", e);
        }
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> switch (method.getName()) {
                    case "hashCode" -> System.identityHashCode(proxy);
                    case "equals" -> proxy == args[0];
                    case "isGL30Available" -> Gdx.gl30 != null;
                    case "isGL31Available", "supportsExtension" -> false;
                    default -> answers.get(method.getName());
                }));
    }
}
