/**
 * What loaders share and users do not see. XML and JSON are read into one kind of tree, whose elements check the values
 * that are asked of them and remember their file and line for error messages.
 */
@NullMarked
package dev.sheaf.assets.internal;

import org.jspecify.annotations.NullMarked;
