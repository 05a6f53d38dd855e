/** Internal: public only for the web layer, and free to change in any release. */
@NullMarked
package dev.puzzlepaths.knights.internal;

import org.jspecify.annotations.NullMarked;
