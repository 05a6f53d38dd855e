/** Runs each reply's work within its budget, lets heavy work in by turns, and sends the result. */
@NullMarked
package dev.puzzlepaths.web.admission;

import org.jspecify.annotations.NullMarked;
