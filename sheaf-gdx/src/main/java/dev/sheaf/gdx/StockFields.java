package dev.sheaf.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.graphics.g2d.PolygonSpriteBatch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The arrays in which the stock batches gather vertices, and how much they hold. libGDX does not publish them. Reading them
 * is what makes every overload of {@code draw} give libGDX's own numbers, to the last bit.
 */
final class StockFields {
    private static final @Nullable VarHandle SPRITE_VERTICES = find(SpriteBatch.class, "vertices", float[].class);
    private static final @Nullable VarHandle SPRITE_FLOATS = find(SpriteBatch.class, "idx", int.class);
    private static final @Nullable VarHandle POLYGON_VERTICES =
            find(PolygonSpriteBatch.class, "vertices", float[].class);
    private static final @Nullable VarHandle POLYGON_FLOATS = find(PolygonSpriteBatch.class, "vertexIndex", int.class);
    private static final @Nullable VarHandle POLYGON_TRIANGLES =
            find(PolygonSpriteBatch.class, "triangles", short[].class);
    private static final @Nullable VarHandle POLYGON_INDICES =
            find(PolygonSpriteBatch.class, "triangleIndex", int.class);

    /** Whether they are all there, which another version of libGDX or an obfuscator may have changed. */
    static final boolean FOUND = Stream.of(
                    SPRITE_VERTICES,
                    SPRITE_FLOATS,
                    POLYGON_VERTICES,
                    POLYGON_FLOATS,
                    POLYGON_TRIANGLES,
                    POLYGON_INDICES)
            .allMatch(Objects::nonNull);

    private static final int QUAD_FLOATS = 4 * Geometry.VERTEX_FLOATS;

    /** The corners of a quad's triangles, in the order in which {@link SpriteBatch} draws them. */
    private static final int[] CORNERS = {0, 1, 2, 2, 3, 0};

    private static final short[] QUADS = quads();

    private StockFields() {}

    /** Empties a batch into a view of its arrays, which holds until it next draws. */
    static void take(SpriteBatch batch, Geometry into) {
        int quads = (int) requireNonNull(SPRITE_FLOATS).get(batch) / QUAD_FLOATS;
        into.vertices = (float[]) requireNonNull(SPRITE_VERTICES).get(batch);
        into.vertexCount = 4 * quads;
        into.indices = QUADS;
        into.indexCount = CORNERS.length * quads;
        SPRITE_FLOATS.set(batch, 0);
    }

    static void take(PolygonSpriteBatch batch, Geometry into) {
        into.vertices = (float[]) requireNonNull(POLYGON_VERTICES).get(batch);
        into.vertexCount = (int) requireNonNull(POLYGON_FLOATS).get(batch) / Geometry.VERTEX_FLOATS;
        into.indices = (short[]) requireNonNull(POLYGON_TRIANGLES).get(batch);
        into.indexCount = (int) requireNonNull(POLYGON_INDICES).get(batch);
        POLYGON_FLOATS.set(batch, 0);
        POLYGON_INDICES.set(batch, 0);
    }

    private static short[] quads() {
        short[] indices = new short[CORNERS.length * SheafSpriteBatch.LARGEST];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) (i / CORNERS.length * 4 + CORNERS[i % CORNERS.length]);
        }
        return indices;
    }

    private static @Nullable VarHandle find(Class<?> owner, String name, Class<?> type) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup()).findVarHandle(owner, name, type);
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }
}
