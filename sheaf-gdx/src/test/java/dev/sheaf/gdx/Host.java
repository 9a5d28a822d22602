package dev.sheaf.gdx;

import static org.lwjgl.system.JNI.invokePPI;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.sheaf.testing.Desktop;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.lwjgl.system.MemoryStack;

/** An application with libGDX's default settings, on a desktop of its own. It runs jobs between its frames. */
final class Host implements Executor, AutoCloseable {
    final Desktop desktop = Desktop.start();
    private final CompletableFuture<Application> application = new CompletableFuture<>();
    private final Thread thread = new Thread(this::run, "libGDX");

    Host() {
        try (MemoryStack stack = stackPush()) {
            // GLFW reads the environment, which Java has no way to set.
            long setenv = dlsym(dlopen((ByteBuffer) null, RTLD_LAZY), "setenv");
            invokePPI(memAddress(stack.UTF8("DISPLAY")), memAddress(stack.UTF8(desktop.display())), 1, setenv);
        }
        thread.setUncaughtExceptionHandler((failed, e) -> application.completeExceptionally(e));
        thread.start();
        application.join();
    }

    static Lwjgl3ApplicationConfiguration configuration() {
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setWindowedMode(InApplication.WIDTH, InApplication.HEIGHT);
        config.disableAudio(true);
        return config;
    }

    @Override
    public void execute(Runnable job) {
        application.join().postRunnable(job);
    }

    @Override
    public void close() throws IOException {
        execute(Gdx.app::exit);
        Desktop.await("the application to end", () -> !thread.isAlive());
        desktop.close();
    }

    private void run() {
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void create() {
                        Gdx.graphics.setContinuousRendering(false);
                        application.complete(Gdx.app);
                    }
                },
                configuration());
    }
}
