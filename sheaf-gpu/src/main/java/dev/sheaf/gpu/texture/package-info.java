/**
 * Keeps images on the GPU. Those that fit share the pages of one texture array, so that any number of them can be drawn
 * together; larger ones get a texture each. Images are uploaded when they are first drawn, patched when they change,
 * and freed when they are collected or fall out of use. They share a budget with the surfaces of layers, and those
 * that find no room in it are streamed.
 */
@NullMarked
package dev.sheaf.gpu.texture;

import org.jspecify.annotations.NullMarked;
