package dev.sheaf.gpu.device;

/**
 * The way round that a triangle's vertices go in the picture, when row 0 is at its top. Row 0 is where y is -1 in clip
 * space, so a y-up model under a projection that negates y keeps the winding that it was made with.
 */
public enum Winding {
    COUNTER_CLOCKWISE,
    CLOCKWISE
}
