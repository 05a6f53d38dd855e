/** The application, its settings and its wiring. */
@NullMarked
package dev.puzzlepaths;

import org.jspecify.annotations.NullMarked;
