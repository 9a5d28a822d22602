package dev.sheaf.assets.internal;

import dev.sheaf.assets.AssetException;

/** A part of a load, which gives a result or says what is wrong with the file. */
public interface Step<T> {
    /** Does it. */
    T run() throws AssetException;
}
