/**
 * What a sprite shows: a frame, however a packer has turned and trimmed it, and frames that follow one another. Both are
 * immutable, so any number of sprites and threads can share them.
 */
@NullMarked
package dev.sheaf.scene.sprite;

import org.jspecify.annotations.NullMarked;
