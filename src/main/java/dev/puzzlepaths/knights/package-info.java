/** Knights on a board: distances, the meeting square and the closed tour. */
@NullMarked
package dev.puzzlepaths.knights;

import org.jspecify.annotations.NullMarked;
