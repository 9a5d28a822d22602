package dev.sheaf.gpu.device;

/** Which triangles are drawn, by the side that they show. */
public enum Faces {
    BOTH,
    FRONT,
    BACK
}
