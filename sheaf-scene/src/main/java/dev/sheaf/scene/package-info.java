/**
 * A tree of nodes that batches, culls and caches by itself. It never touches the GPU.
 *
 * <p>A frame has three steps. {@link dev.sheaf.scene.Refresher} follows the paths to what has changed, and brings the cached
 * bounds and lists up to date. {@link dev.sheaf.scene.Visitor} walks what a camera can see, and emits commands into a {@link
 * dev.sheaf.scene.RenderQueue}. {@link dev.sheaf.scene.Player} orders those, and draws them on a canvas.
 *
 * <p>Small subtrees of sprites, shapes and meshes are <em>packed</em>: their quads lie in a list of their parent's, in
 * its coordinates, and no walk enters them. Whether a node is packed depends on its subtree alone, never on what happened
 * before, so a scene that was edited does the same arithmetic as one that was built afresh. No walk recurses further than a
 * packed subtree is deep.
 */
@NullMarked
package dev.sheaf.scene;

import org.jspecify.annotations.NullMarked;
