/**
 * Sheaf beside its peers. Every contender draws the same seeded scene through its public API, in alternating rounds in
 * one process, and the pictures are compared so that nobody wins by drawing less.
 */
@NullMarked
package dev.sheaf.benchmarks;

import org.jspecify.annotations.NullMarked;
