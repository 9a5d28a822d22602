/** The 3D demo: a million plants and stones around a lake, between a 2D sky and a 2D display. Lengths are in metres. */
@NullMarked
package dev.sheaf.cli.demo.forest;

import org.jspecify.annotations.NullMarked;
