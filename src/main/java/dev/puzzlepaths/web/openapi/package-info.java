/** Builds the OpenAPI document from the declarations that the routes themselves run on. */
@NullMarked
package dev.puzzlepaths.web.openapi;

import org.jspecify.annotations.NullMarked;
