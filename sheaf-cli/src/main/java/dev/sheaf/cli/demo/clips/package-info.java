/** A page on clips and occlusion. Each card draws itself from its own top left corner. */
package dev.sheaf.cli.demo.clips;
