package dev.sheaf.benchmarks.forest;

import static org.lwjgl.opengl.GL11C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL11C.GL_FLOAT;
import static org.lwjgl.opengl.GL11C.GL_LINEAR;
import static org.lwjgl.opengl.GL11C.GL_NONE;
import static org.lwjgl.opengl.GL11C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL11C.glBindTexture;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glDeleteTextures;
import static org.lwjgl.opengl.GL11C.glDisable;
import static org.lwjgl.opengl.GL11C.glDrawBuffer;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL11C.glGenTextures;
import static org.lwjgl.opengl.GL11C.glPolygonOffset;
import static org.lwjgl.opengl.GL11C.glTexImage2D;
import static org.lwjgl.opengl.GL11C.glTexParameteri;
import static org.lwjgl.opengl.GL11C.glViewport;
import static org.lwjgl.opengl.GL14C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL14C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL30C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.glBindFramebuffer;
import static org.lwjgl.opengl.GL30C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL30C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL30C.glGenFramebuffers;
import static org.lwjgl.system.MemoryUtil.NULL;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;

/**
 * A shadow map for libGDX that has the texels of Sheaf's, so that the pictures can be compared: it holds the sphere around
 * the shadowed part of the view, on a grid that is fixed in the scene. It is a depth texture that the hardware compares,
 * where libGDX's own packs depths into colours.
 */
final class GdxShadowMap {
    /** The texels on each side that allow for snapping and filtering. */
    private static final int MARGIN = 5;

    final OrthographicCamera camera;
    final float texel;

    private final int texture = glGenTextures();
    private final int framebuffer = glGenFramebuffers();
    private final int size;
    private final float centreDepth;
    private final Vector3 right = new Vector3();
    private final Vector3 centre = new Vector3();

    GdxShadowMap(float distance, int size) {
        this.size = size;
        double corner = Math.hypot(1, Forest.ASPECT) * Math.tan(Forest.FIELD_OF_VIEW / 2) * distance;
        centreDepth = (float) Math.min(distance, (distance + corner * corner / distance) / 2);
        texel = 2 * (float) Math.hypot(distance - centreDepth, corner) / (size - 2 * MARGIN);

        camera = new OrthographicCamera(texel * size, texel * size);
        camera.near = -texel * size;
        camera.far = texel * size / 2;
        camera.direction.set(Forest.SUNLIGHT.x(), Forest.SUNLIGHT.y(), Forest.SUNLIGHT.z());
        camera.normalizeUp();
        right.set(camera.direction).crs(camera.up);

        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size, size, 0, GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
        glDrawBuffer(GL_NONE);
    }

    /** Follows a view, and starts drawing on the map. */
    void begin(PerspectiveCamera view) {
        centre.set(view.position).mulAdd(view.direction, centreDepth);
        camera.position
                .setZero()
                .mulAdd(right, snap(centre.dot(right)))
                .mulAdd(camera.up, snap(centre.dot(camera.up)))
                .mulAdd(camera.direction, centre.dot(camera.direction));
        camera.update();

        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, size, size);
        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1, 0);
    }

    /** Stops drawing on the map, and binds it to be sampled. */
    void end() {
        glDisable(GL_POLYGON_OFFSET_FILL);
        glBindTexture(GL_TEXTURE_2D, texture);
    }

    void dispose() {
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(texture);
    }

    private float snap(float length) {
        return Math.round(length / texel) * texel;
    }
}
