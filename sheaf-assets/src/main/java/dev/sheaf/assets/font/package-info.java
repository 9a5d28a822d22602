/**
 * Bitmap fonts in AngelCode's BMFont format. A {@link dev.sheaf.assets.font.BmFont} is a {@link dev.sheaf.Font} like any
 * other, whose glyphs are regions of images.
 */
package dev.sheaf.assets.font;
