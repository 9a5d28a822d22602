package dev.sheaf.benchmarks.forest;

import static org.lwjgl.opengl.GL11C.GL_BACK;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL11C.GL_FRONT;
import static org.lwjgl.opengl.GL11C.glCullFace;
import static org.lwjgl.opengl.GL11C.glDisable;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL21C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_SRGB;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.sheaf.benchmarks.forest.Forest.Stand;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.peers.PeerTarget;
import dev.sheaf.benchmarks.race.Scene;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * The forest on libGDX. At its best the plants are sorted by place in advance, which lets the processor predict the outcome
 * of nearly every test against a plane.
 */
final class GdxForest extends GdxPeer {
    private static final int SAMPLES = 4;

    private final PerspectiveCamera camera =
            new PerspectiveCamera((float) Math.toDegrees(Forest.FIELD_OF_VIEW), Scene.WIDTH, Scene.HEIGHT);
    private final Vector3f gaze = new Vector3f();
    private final GdxShadowMap shadows;
    private final ShaderProgram casting = GdxShaders.casting();
    private final ShaderProgram lit;
    private final boolean sorted;
    private final GdxStand[] stands;
    private final GdxStand ground;
    private int drawCalls;

    GdxForest(PeerContext context, Forest forest, boolean sorted) {
        super(context, true, new PeerTarget(forest.width, forest.height, GL_SRGB8_ALPHA8, SAMPLES, true));
        camera.position.set(0, forest.eyeHeight, 0);
        camera.near = forest.near;
        camera.far = forest.far;
        shadows = new GdxShadowMap(forest.shadowDistance, forest.shadowMapSize);
        lit = GdxShaders.lit(forest.shadowMapSize);
        this.sorted = sorted;
        stands = forest.stands.stream()
                .map(stand -> new GdxStand(sorted ? stand.sorted() : stand))
                .toArray(GdxStand[]::new);
        ground = new GdxStand(new Stand(forest.ground, new float[] {0, 0, 0, 1}));

        lit.bind();
        lit.setUniformf("u_toSun", -Forest.SUNLIGHT.x(), -Forest.SUNLIGHT.y(), -Forest.SUNLIGHT.z());
        lit.setUniformf("u_sunAndAmbient", Forest.SUN, Forest.AMBIENT);
        lit.setUniformf("u_texel", shadows.texel);
        lit.setUniformf("u_shadowDistance", forest.shadowDistance);
    }

    @Override
    protected void draw(int number) {
        Forest.gaze(number, gaze);
        camera.direction.set(gaze.x, gaze.y, gaze.z);
        camera.update();
        drawCalls = 0;
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);

        shadows.begin(camera);
        glCullFace(GL_BACK);
        draw(0, shadows.camera, casting);
        shadows.end();

        bindTarget();
        glDisable(GL_FRAMEBUFFER_SRGB);
        clear(Forest.SKY);
        glEnable(GL_FRAMEBUFFER_SRGB);
        // The shader turns the picture over, and with it every winding.
        glCullFace(GL_FRONT);
        lit.bind();
        lit.setUniformMatrix("u_toMap", shadows.camera.combined);
        draw(1, camera, lit);
        // The ground comes last, when most of it is hidden.
        drawCalls += ground.draw(1, camera.frustum, lit);
    }

    @Override
    public String renderer() {
        return sorted ? "libgdx" : "libgdx-unsorted";
    }

    @Override
    public int drawCalls() {
        return drawCalls;
    }

    @Override
    protected void dispose() {
        Stream.of(stands).forEach(GdxStand::dispose);
        ground.dispose();
        shadows.dispose();
        casting.dispose();
        lit.dispose();
    }

    private void draw(int pass, Camera from, ShaderProgram shader) {
        shader.bind();
        shader.setUniformMatrix("u_toClip", from.combined);
        for (GdxStand stand : stands) {
            drawCalls += stand.draw(pass, from.frustum, shader);
        }
    }
}
