/** Reading and writing whole files, the same way for images and for inspections. */
@NullMarked
package dev.sheaf.internal.file;

import org.jspecify.annotations.NullMarked;
