package dev.sheaf.cli;

/** Where a model is seen from. */
sealed interface Viewpoint {
    record Placed(double eyeX, double eyeY, double eyeZ, double targetX, double targetY, double targetZ)
            implements Viewpoint {}

    /** One of the file's own cameras. */
    record Named(String name) implements Viewpoint {}
}
