/** What every loader shares: where a file is, and the one exception that says which file is wrong, where, and why. */
@NullMarked
package dev.sheaf.assets;

import org.jspecify.annotations.NullMarked;
