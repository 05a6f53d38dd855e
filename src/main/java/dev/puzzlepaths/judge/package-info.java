/** Judge files: reading, answering, generating and checking them. Knows no puzzle. */
@NullMarked
package dev.puzzlepaths.judge;

import org.jspecify.annotations.NullMarked;
