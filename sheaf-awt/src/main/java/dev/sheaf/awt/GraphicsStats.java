package dev.sheaf.awt;

/**
 * The draws of a {@link SheafGraphics}, and of all that were created from it, that needed Java2D's help.
 *
 * @param customPaints draws whose paint was evaluated on the CPU
 * @param customComposites draws that Java2D made, for a program's own composite or in XOR mode
 * @param readBacks how often the picture so far was rendered and fetched for those. Draws in a row share one.
 */
public record GraphicsStats(int customPaints, int customComposites, int readBacks) {}
