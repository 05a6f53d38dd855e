/** Catch That Cow: from one number to another by -1, +1 and *2. */
@NullMarked
package dev.puzzlepaths.cow;

import org.jspecify.annotations.NullMarked;
