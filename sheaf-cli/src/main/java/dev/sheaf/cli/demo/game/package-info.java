/** A small game on the scene graph: gather the gems of a floating island, and keep away from its ghosts. */
@NullMarked
package dev.sheaf.cli.demo.game;

import org.jspecify.annotations.NullMarked;
