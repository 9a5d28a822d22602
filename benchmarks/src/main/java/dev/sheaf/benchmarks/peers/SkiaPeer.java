package dev.sheaf.benchmarks.peers;

import static org.lwjgl.opengl.GL33C.GL_RGBA8;

import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Scene;
import io.github.humbleui.skija.BackendRenderTarget;
import io.github.humbleui.skija.BackendState;
import io.github.humbleui.skija.Canvas;
import io.github.humbleui.skija.ColorType;
import io.github.humbleui.skija.DirectContext;
import io.github.humbleui.skija.Surface;
import io.github.humbleui.skija.SurfaceOrigin;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Any scene on Skia's Ganesh backend. */
public final class SkiaPeer extends GlPeer {
    /** The targets that lead Ganesh to different ways of drawing paths. Which is fastest depends on the driver. */
    public enum Setup {
        /** Coverage from analytic shaders, a path atlas, or masks that the CPU makes. */
        COVERAGE("gl", 0),
        /** Stencil and cover, with the fewest samples that pass for anti-aliasing. */
        MULTISAMPLE("gl-msaa4", 4);

        private final String id;
        private final int samples;

        Setup(String id, int samples) {
            this.id = id;
            this.samples = samples;
        }
    }

    private static final int STENCIL_BITS = 8;
    private static final BackendState[] RESOLVE_STATE = {BackendState.GL_RENDER_TARGET, BackendState.GL_VIEW};

    private final Setup setup;
    private final String variant;
    private final ObjIntConsumer<Canvas> scene;
    private final DirectContext skia;
    private final BackendRenderTarget wrapped;
    private final Surface surface;

    /** The variant is added to the backend's name, for a scene that has several ways to draw on Skia. */
    public SkiaPeer(PeerContext context, Setup setup, String variant, ObjIntConsumer<Canvas> scene) {
        super(context, setup.samples, true);
        this.setup = setup;
        this.variant = variant;
        this.scene = scene;
        skia = DirectContext.makeGL();
        wrapped = BackendRenderTarget.makeGL(
                Scene.WIDTH, Scene.HEIGHT, setup.samples, STENCIL_BITS, target.framebuffer, GL_RGBA8);
        surface = Surface.wrapBackendRenderTarget(skia, wrapped, SurfaceOrigin.TOP_LEFT, ColorType.RGBA_8888, null);
    }

    /** Returns each set-up, with a scene of its own. */
    public static List<Supplier<Contender>> setUps(
            PeerContext context, String variant, Supplier<ObjIntConsumer<Canvas>> scene) {
        return Stream.of(Setup.values())
                .<Supplier<Contender>>map(setup -> () -> new SkiaPeer(context, setup, variant, scene.get()))
                .toList();
    }

    @Override
    public String renderer() {
        return "skia";
    }

    @Override
    public String backend() {
        return setup.id + variant;
    }

    @Override
    public void enter() {
        super.enter();
        skia.resetGLAll();
    }

    @Override
    protected void draw(int number) {
        if (setup.samples > 0) {
            // The last frame's resolve changed these behind Skia's back.
            skia.reset(RESOLVE_STATE);
        }
        scene.accept(surface.getCanvas(), number);
        skia.flushAndSubmit(false);
    }

    @Override
    public void close() {
        enter();
        surface.close();
        wrapped.close();
        skia.close();
        super.close();
    }
}
