package dev.sheaf;

/** Why a frame needed another GPU draw call. */
public enum BreakReason {
    /** The draw call had no sampler slot left for one more image that is too large for the shared texture pages. */
    TEXTURE_SLOTS,
    /** The draw call had reached the most records that a shader can read from one buffer. */
    BUFFER_SIZE,
    /** The draw has another blend or material than the draw call's, or is a long run of plain sprites. */
    PIPELINE,
    /** The draw reads what lies beneath it, which has to be copied first. */
    BACKDROP,
    /** The draw is a mask, or lies in other masks than the draw call: those of hard clips, or a program's own. */
    STENCIL,
    /** The draw has another scissor: its own, or one that spares a large hidden part of it. */
    SCISSOR,
    /** The draw is a program's own GPU code, or follows that. */
    GPU_CODE,
    /** A layer, or a step of its effects, began. */
    LAYER,
    /** The picture is too large for one target, and the next piece of it began. */
    NEXT_PIECE,
    /** Merging is switched off, so each primitive is a draw call. */
    MERGING_OFF
}
