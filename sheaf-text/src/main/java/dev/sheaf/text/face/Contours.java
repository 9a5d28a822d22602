package dev.sheaf.text.face;

import static org.lwjgl.util.freetype.FreeType.FT_Outline_Decompose;

import dev.sheaf.PathBuilder;
import dev.sheaf.VectorPath;
import java.io.IOException;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Outline;
import org.lwjgl.util.freetype.FT_Outline_Funcs;
import org.lwjgl.util.freetype.FT_Vector;

/** Turns a FreeType outline into a path in ems, with y down and every contour closed. */
final class Contours {
    // Native callbacks are costly to make, so there is one set, and it writes to one path under the class's lock.
    private static final PathBuilder PATH = new PathBuilder();
    private static boolean open;

    private static final FT_Outline_Funcs STEPS = FT_Outline_Funcs.create()
            .move_to((to, user) -> {
                close();
                open = true;
                PATH.moveTo(x(to), y(to));
                return 0;
            })
            .line_to((to, user) -> {
                PATH.lineTo(x(to), y(to));
                return 0;
            })
            .conic_to((control, to, user) -> {
                PATH.quadTo(x(control), y(control), x(to), y(to));
                return 0;
            })
            .cubic_to((first, second, to, user) -> {
                PATH.cubicTo(x(first), y(first), x(second), y(second), x(to), y(to));
                return 0;
            });

    private Contours() {}

    static synchronized VectorPath toPath(FT_Outline outline) throws IOException {
        PATH.reset();
        int error = FT_Outline_Decompose(outline, STEPS, MemoryUtil.NULL);
        close();
        Outlines.check(error, "has a broken contour");
        return PATH.build();
    }

    private static void close() {
        if (open) {
            PATH.close();
            open = false;
        }
    }

    private static double x(long vector) {
        return FT_Vector.nx(vector) / Outlines.UNITS;
    }

    private static double y(long vector) {
        return -FT_Vector.ny(vector) / Outlines.UNITS;
    }
}
