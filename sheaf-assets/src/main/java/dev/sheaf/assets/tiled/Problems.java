package dev.sheaf.assets.tiled;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Step;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a missing tile, image or template means. In what shows, it refuses the map. In what is hidden it becomes
 * a warning, since games are often shipped without the art of their collision and reference layers.
 */
final class Problems {
    /** Each costs an exception, so a layer of random gids has to end somewhere. */
    private static final int MAX_TOLERATED = 100_000;

    private final Set<String> warnings = new LinkedHashSet<>();
    private int tolerated;

    /** Returns the step's result, or null if it fails for something that does not show. */
    <T> @Nullable T attempt(boolean shows, Step<T> step) throws AssetException {
        try {
            return step.run();
        } catch (AssetException e) {
            if (shows || ++tolerated > MAX_TOLERATED) {
                throw e;
            }
            warnings.add(String.valueOf(e.getMessage()));
            return null;
        }
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }
}
