package dev.sheaf;

import dev.sheaf.internal.recording.Payload;

/** A path or a mesh that entries of a {@link QuadList} show. It is immutable, and equal ones share their rows on the GPU. */
sealed interface Figure permits PathFigure, MeshFigure {
    /** Tells whether it has rows for a list that is drawn at a {@linkplain FigureTable#levelOf level} of zoom. */
    boolean fits(int level);

    /** Returns those rows. Any thread may ask. */
    Payload rows(int level);
}
