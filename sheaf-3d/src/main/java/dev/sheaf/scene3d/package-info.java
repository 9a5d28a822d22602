/**
 * Meshes in three dimensions. Space is right-handed with y up, and a triangle's front is the side from which its corners run
 * counter-clockwise, as in glTF.
 *
 * <p>A {@link dev.sheaf.scene3d.Scene3D} flattens its tree into a table with a slot for each instance. Every renderer that
 * shows the scene keeps a copy of that table on its GPU, and is sent only the slots that have changed. A frame culls the
 * copy for each shadow cascade and for the view, and draws each group of like instances with one indirect command.
 */
@NullMarked
package dev.sheaf.scene3d;

import org.jspecify.annotations.NullMarked;
