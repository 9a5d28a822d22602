package dev.sheaf.window;

import static org.lwjgl.glfw.GLFW.GLFW_ARROW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_CROSSHAIR_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_DISABLED;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_HIDDEN;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_NORMAL;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_IBEAM_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_NOT_ALLOWED_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_POINTING_HAND_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_RAW_MOUSE_MOTION;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZE_ALL_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZE_EW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZE_NESW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZE_NS_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZE_NWSE_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwCreateCursor;
import static org.lwjgl.glfw.GLFW.glfwCreateStandardCursor;
import static org.lwjgl.glfw.GLFW.glfwDestroyCursor;
import static org.lwjgl.glfw.GLFW.glfwRawMouseMotionSupported;
import static org.lwjgl.glfw.GLFW.glfwSetCursor;
import static org.lwjgl.glfw.GLFW.glfwSetInputMode;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.sheaf.Image;
import java.util.List;
import java.util.function.LongSupplier;

/** What the pointer looks like over a window. A shape that the desktop does not have shows as the arrow. */
public final class Cursor {
    public static final Cursor ARROW = standard(GLFW_ARROW_CURSOR);
    public static final Cursor TEXT = standard(GLFW_IBEAM_CURSOR);
    public static final Cursor CROSSHAIR = standard(GLFW_CROSSHAIR_CURSOR);
    public static final Cursor HAND = standard(GLFW_POINTING_HAND_CURSOR);
    public static final Cursor MOVE = standard(GLFW_RESIZE_ALL_CURSOR);
    public static final Cursor NOT_ALLOWED = standard(GLFW_NOT_ALLOWED_CURSOR);
    public static final Cursor RESIZE_EW = standard(GLFW_RESIZE_EW_CURSOR);
    public static final Cursor RESIZE_NS = standard(GLFW_RESIZE_NS_CURSOR);
    public static final Cursor RESIZE_NWSE = standard(GLFW_RESIZE_NWSE_CURSOR);
    public static final Cursor RESIZE_NESW = standard(GLFW_RESIZE_NESW_CURSOR);

    /** Invisible while it is over the window. */
    public static final Cursor HIDDEN = new Cursor(GLFW_CURSOR_HIDDEN, () -> NULL);

    /** Invisible and kept in the window, with unbounded and, where possible, unaccelerated movement. */
    public static final Cursor CAPTURED = new Cursor(GLFW_CURSOR_DISABLED, () -> NULL);

    private final int mode;
    private final LongSupplier create;

    private Cursor(int mode, LongSupplier create) {
        this.mode = mode;
        this.create = create;
    }

    /** Returns a cursor that shows an image as it is now, and points with one of its pixels. */
    public static Cursor of(Image image, int hotX, int hotY) {
        if (hotX < 0 || hotY < 0 || hotX >= image.width() || hotY >= image.height()) {
            throw new IllegalArgumentException("A cursor's hot spot lies in its %d x %d image, but got %d, %d"
                    .formatted(image.width(), image.height(), hotX, hotY));
        }
        List<Image> copy = List.of(Image.ofArgb(image.width(), image.height(), image.toArgb()));
        return new Cursor(
                GLFW_CURSOR_NORMAL, () -> Glfw.withPixels(copy, pixels -> glfwCreateCursor(pixels.get(0), hotX, hotY)));
    }

    /** Shows it in a window, and returns the native cursor that this took, if any, for the caller to destroy. */
    long showIn(long window) {
        long handle = create.getAsLong();
        glfwSetCursor(window, handle);
        glfwSetInputMode(window, GLFW_CURSOR, mode);
        if (glfwRawMouseMotionSupported()) {
            glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, mode == GLFW_CURSOR_DISABLED ? GLFW_TRUE : GLFW_FALSE);
        }
        return handle;
    }

    static void destroy(long handle) {
        if (handle != NULL) {
            glfwDestroyCursor(handle);
        }
    }

    private static Cursor standard(int shape) {
        return new Cursor(GLFW_CURSOR_NORMAL, () -> glfwCreateStandardCursor(shape));
    }
}
