/** Adds to the OpenAPI document what springdoc cannot read from a controller. */
@NullMarked
package dev.puzzlepaths.web.openapi;

import org.jspecify.annotations.NullMarked;
