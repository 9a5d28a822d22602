package dev.sheaf.window;

import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;

import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.system.Platform;

/**
 * The modifier keys that were held when something was pressed.
 *
 * @param meta the Windows, Super or Command key
 */
public record Modifiers(boolean shift, boolean control, boolean alt, boolean meta) {
    private static final List<Modifiers> ALL = IntStream.range(0, 16)
            .mapToObj(bits -> new Modifiers(
                    (bits & GLFW_MOD_SHIFT) != 0,
                    (bits & GLFW_MOD_CONTROL) != 0,
                    (bits & GLFW_MOD_ALT) != 0,
                    (bits & GLFW_MOD_SUPER) != 0))
            .toList();

    /** Tells whether the key of shortcuts such as copy and paste is held: Command on macOS, and Control elsewhere. */
    public boolean shortcut() {
        return Platform.get() == Platform.MACOSX ? meta : control;
    }

    static Modifiers of(int bits) {
        return ALL.get(bits % ALL.size());
    }
}
