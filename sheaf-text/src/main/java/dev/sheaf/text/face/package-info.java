/**
 * Font files, and the native objects that read them. A file is checked and copied whole, so that nothing that happens to
 * it later can reach native code. Each native object has one Java owner, whose cleaner frees it, and every use is fenced
 * so that the owner outlives the call.
 */
@NullMarked
package dev.sheaf.text.face;

import org.jspecify.annotations.NullMarked;
