/** Hints, search layers, random puzzles and verification, each written once for any puzzle. */
@NullMarked
package dev.puzzlepaths.explore;

import org.jspecify.annotations.NullMarked;
