/** The controllers. Each parses a request, has a service solve it, and hands the result to a view. */
@NullMarked
package dev.puzzlepaths.web;

import org.jspecify.annotations.NullMarked;
