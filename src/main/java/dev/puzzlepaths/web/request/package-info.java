/** The strict reading of every route's query, Accept header and body. */
@NullMarked
package dev.puzzlepaths.web.request;

import org.jspecify.annotations.NullMarked;
