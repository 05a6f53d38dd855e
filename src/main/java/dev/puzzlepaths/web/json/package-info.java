/** The JSON forms of replies. A null field is left out; any other is required in the OpenAPI document. */
@NullMarked
package dev.puzzlepaths.web.json;

import org.jspecify.annotations.NullMarked;
