package dev.sheaf.gpu;

/** The parts of a frame's CPU time, in their order. */
enum Phase {
    RECORDING("Recording"),
    LISTS("Reading lists"),
    IMAGES("Placing and uploading images"),
    PLANNING("Planning"),
    UPLOADING("Uploading records"),
    COMMANDS("Pipelines, commands and submitting");

    final String label;

    Phase(String label) {
        this.label = label;
    }
}
