package dev.sheaf.gdx;

import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.system.MemoryUtil.NULL;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;

/** The window in which something was made. Windows share their textures and buffers, but not vertex arrays or framebuffers. */
final class Home {
    private final Graphics graphics = Gdx.graphics;

    boolean isCurrent() {
        return Gdx.graphics == graphics;
    }

    /**
     * Frees what was made in this window. libGDX closes a window with any context current, in which the names of what is not
     * shared stand for other objects. This one may be gone by then, so a new context frees what is shared, and harms nothing.
     */
    void free(Runnable cleanUp) {
        if (isCurrent()) {
            cleanUp.run();
            return;
        }
        long current = glfwGetCurrentContext();
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        long spare = current == NULL ? NULL : glfwCreateWindow(1, 1, "", NULL, current);
        if (spare != NULL) {
            glfwMakeContextCurrent(spare);
            try {
                cleanUp.run();
            } finally {
                glfwMakeContextCurrent(current);
                glfwDestroyWindow(spare);
            }
        }
    }
}
