/** What controllers return, and the bytes that it becomes. */
@NullMarked
package dev.puzzlepaths.web.reply;

import org.jspecify.annotations.NullMarked;
