/** What the packages of this module share, and users do not see. */
@NullMarked
package dev.sheaf.scene.internal;

import org.jspecify.annotations.NullMarked;
