package dev.sheaf.assets;

import java.io.IOException;
import java.io.InputStream;

/** What differs between a file and a resource. */
sealed interface Location permits FileLocation, ResourceLocation {
    /**
     * Returns the place that a name with forward slashes leads to from this one's folder.
     *
     * @throws IllegalArgumentException if no file can have that name
     */
    Location sibling(String name);

    /** Returns a place that this file refers to, as it is really spelled. One that is not there stays as it is. */
    Location respell(Location wanted, Spellings spellings) throws IOException;

    String fileName();

    /** Opens a regular file. The message of a failure gives the cause alone. */
    InputStream open() throws IOException;
}
