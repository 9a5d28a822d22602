package dev.sheaf.gpu;

/** The parts of a frame's CPU time, in their order. */
enum Phase {
    RECORDING,
    LISTS,
    IMAGES,
    PLANNING,
    UPLOADING,
    COMMANDS
}
