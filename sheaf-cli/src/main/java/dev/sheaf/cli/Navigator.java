package dev.sheaf.cli;

import dev.sheaf.Canvas;

/** What a window's keys and pointer move: a picture, or a camera. Distances and places are in the window's units. */
interface Navigator {
    double zoom();

    /** Zooms about the window's centre. */
    void zoomTo(double zoom);

    /** Zooms, and keeps the content at a point of the window where it is. */
    void zoomTo(double zoom, double x, double y);

    /** Moves the content by a distance. */
    void pan(double x, double y);

    /** Does what a plain drag does. */
    void drag(double x, double y);

    /** Goes back to the first view, and keeps it fitted as the window changes, until the user moves it. */
    void fit();

    void resize(double width, double height);

    /** Sets the transform under which the content is drawn. */
    void applyTo(Canvas canvas, double pixelsPerUnit);
}
