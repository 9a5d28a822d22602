package dev.sheaf.benchmarks.peers;

import static org.lwjgl.opengl.GL11C.GL_RGBA8;

import dev.sheaf.benchmarks.race.Scene;

/**
 * What a peer draws on. One that is smaller than a scene's picture is its top left corner.
 *
 * @param format an internal format of OpenGL
 * @param samples 0 without multisampling
 */
public record PeerTarget(int width, int height, int format, int samples, boolean depthStencil) {
    static PeerTarget whole(int samples, boolean depthStencil) {
        return new PeerTarget(Scene.WIDTH, Scene.HEIGHT, GL_RGBA8, samples, depthStencil);
    }

    PeerTarget resolved() {
        return new PeerTarget(width, height, format, 0, false);
    }
}
