/**
 * Sprite sheets. Each format's reader turns its own conventions (which way frames are turned, which way y points, what an
 * offset is measured from) into a {@code Placement}, so that checking and cutting out a frame is written once.
 */
@NullMarked
package dev.sheaf.assets.sheet;

import org.jspecify.annotations.NullMarked;
