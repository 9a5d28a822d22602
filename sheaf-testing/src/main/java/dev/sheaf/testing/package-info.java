/** What the pixel tests of every module share: renderers under the drivers' checks, and ways to compare pictures. */
@NullMarked
package dev.sheaf.testing;

import org.jspecify.annotations.NullMarked;
