/** Reading what people type, and refusing it by name. Depends on nothing else in the project. */
@NullMarked
package dev.puzzlepaths.input;

import org.jspecify.annotations.NullMarked;
