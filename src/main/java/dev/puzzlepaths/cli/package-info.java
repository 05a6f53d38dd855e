/** The command line, which starts no server and no Spring. Internal: its commands are the contract, not its classes. */
@NullMarked
package dev.puzzlepaths.cli;

import org.jspecify.annotations.NullMarked;
