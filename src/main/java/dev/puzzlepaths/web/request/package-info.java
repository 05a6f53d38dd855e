/** What a route takes, and the strict reading of its query, its Accept header and its body. */
@NullMarked
package dev.puzzlepaths.web.request;

import org.jspecify.annotations.NullMarked;
