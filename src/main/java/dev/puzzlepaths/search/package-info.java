/** Graphs, breadth-first search and the budget that bounds it. Knows no puzzle. */
@NullMarked
package dev.puzzlepaths.search;

import org.jspecify.annotations.NullMarked;
