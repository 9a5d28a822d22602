/**
 * Loads glTF 2.0 models as nodes of a 3D scene.
 *
 * <p>JglTF supplies the schema's classes and reads accessors. Its model layer is not used: that trusts every index and
 * count, loads whatever a URI names, and keeps transforms in floats. Here a value is checked where it is used, and the size
 * of everything is known, and held to a limit, before any mesh is made.
 */
@NullMarked
package dev.sheaf.assets.gltf;

import org.jspecify.annotations.NullMarked;
