/** Each solver's result as JSON, as text for a terminal, and as a picture. */
@NullMarked
package dev.puzzlepaths.web.view;

import org.jspecify.annotations.NullMarked;
