package dev.sheaf;

/** How a draw combines with what lies beneath it. Changing the blend does not end a batch. */
public enum Blend {
    /** Covers what lies beneath in proportion to the source's alpha. */
    NORMAL,
    /** Adds the source's light and hides nothing, for glows and sparks. */
    ADDITIVE
}
