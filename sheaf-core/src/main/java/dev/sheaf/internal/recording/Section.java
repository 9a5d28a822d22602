package dev.sheaf.internal.recording;

import dev.sheaf.BlendFactors;
import dev.sheaf.GpuCode;
import dev.sheaf.internal.material.MaterialCode;
import org.jspecify.annotations.Nullable;

/** Consecutive records of one pass that can share a pipeline. Most pictures are a single section. */
public final class Section {
    /**
     * This many plain sprites in a row are worth a draw call with the lean shader, which on an H100 saves them more
     * time than the call costs.
     */
    public static final int LEAN_RUN = 8192;

    static final int OPEN = -1;

    int start;
    int richEnd;
    int hiddenInTail;
    int end;
    int features;
    BlendFactors blend = BlendFactors.OVER;

    @Nullable
    MaterialCode material;

    @Nullable
    GpuCode code;

    final Matrix codeTransform = new Matrix();
    private double[] arguments = {};
    private int argumentCount;

    boolean readsTarget;

    /** Whether it reads its target, and each of its records is a draw. */
    boolean ofSingles;

    final Box reads = new Box();

    public int start() {
        return start;
    }

    /** Returns the record from which there are only plain sprites. */
    public int richEnd() {
        return richEnd;
    }

    /** Returns how many more primitives than records there are from there on, because some are lists. */
    public int hiddenInTail() {
        return hiddenInTail;
    }

    /** Returns the {@link Features} of the records before {@link #richEnd()}. */
    public int features() {
        return features;
    }

    public BlendFactors blend() {
        return blend;
    }

    public @Nullable MaterialCode material() {
        return material;
    }

    /** Returns the code that runs in place of its one record, on the pixels that it {@linkplain #reads() reads}. */
    public @Nullable GpuCode code() {
        return code;
    }

    /** Returns the canvas's transform at that code. */
    public Matrix codeTransform() {
        return codeTransform;
    }

    /** Copies as many of that code's arguments as fit, and returns how many it has. */
    public int readArguments(double[] destination) {
        System.arraycopy(arguments, 0, destination, 0, Math.min(argumentCount, destination.length));
        return argumentCount;
    }

    /** Tells whether each of its draws needs a copy of what lies beneath it. */
    public boolean readsTarget() {
        return readsTarget;
    }

    /** Tells whether it is a single such draw, whose records all have to see the same pixels. */
    public boolean isOneDraw() {
        return readsTarget && !ofSingles;
    }

    /** Returns the pixels that it reads beyond those that it draws on, which may be an empty box. */
    public Box reads() {
        return reads;
    }

    void setArguments(double[] values, int count) {
        if (arguments.length < count) {
            arguments = new double[count];
        }
        System.arraycopy(values, 0, arguments, 0, count);
        argumentCount = count;
    }

    void set(Section other) {
        start = other.start;
        richEnd = other.richEnd;
        hiddenInTail = other.hiddenInTail;
        end = other.end;
        features = other.features;
        blend = other.blend;
        material = other.material;
        code = other.code;
        codeTransform.set(other.codeTransform);
        setArguments(other.arguments, other.argumentCount);
        readsTarget = other.readsTarget;
        ofSingles = other.ofSingles;
        reads.set(other.reads);
    }
}
