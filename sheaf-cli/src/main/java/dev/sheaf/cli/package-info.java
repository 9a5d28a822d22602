/**
 * The {@code sheaf} command: one class for each subcommand, over the library's public API. Subcommands throw, and
 * {@link dev.sheaf.cli.Main} alone turns a failure into a message and an exit status.
 */
@NullMarked
package dev.sheaf.cli;

import org.jspecify.annotations.NullMarked;
