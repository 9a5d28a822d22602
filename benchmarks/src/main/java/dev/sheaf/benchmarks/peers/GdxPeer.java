package dev.sheaf.benchmarks.peers;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import dev.sheaf.Image;
import dev.sheaf.PixelFormat;
import dev.sheaf.benchmarks.race.Contender;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** What every scene on libGDX has: a choice of GL20 or GL30, which holds whenever its code runs. */
public abstract class GdxPeer extends GlPeer {
    /** The most sprites in a batch or a cache, whose indices have 16 bits. */
    protected static final int LARGEST_BATCH = 8191;

    private final PeerContext context;
    private final boolean gl30;

    protected GdxPeer(PeerContext context, boolean gl30) {
        this(context, gl30, PeerTarget.whole(0, false));
    }

    protected GdxPeer(PeerContext context, boolean gl30, PeerTarget target) {
        super(context, target);
        this.context = context;
        this.gl30 = gl30;
        context.choose(gl30);
    }

    /** Returns a set-up with GL20 and one with GL30. */
    public static List<Supplier<Contender>> setUps(Function<Boolean, Contender> withGl30) {
        return List.of(() -> withGl30.apply(false), () -> withGl30.apply(true));
    }

    /** Frees what the scene made. */
    protected abstract void dispose();

    /** Returns a premultiplied texture that is sampled linearly. */
    public static Texture upload(Image image) {
        Pixmap pixmap = new Pixmap(image.width(), image.height(), Pixmap.Format.RGBA8888);
        image.copyTo(pixmap.getPixels(), PixelFormat.RGBA_PREMULTIPLIED);
        Texture texture = new Texture(pixmap);
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        return texture;
    }

    @Override
    public String renderer() {
        return "libgdx";
    }

    @Override
    public String backend() {
        return gl30 ? "gl30" : "gl20";
    }

    @Override
    public final void enter() {
        super.enter();
        context.choose(gl30);
    }

    @Override
    public final void close() {
        context.choose(gl30);
        dispose();
        super.close();
    }
}
