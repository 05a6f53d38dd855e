/** Prime Path: ladders of primes that differ in one digit at a time. */
@NullMarked
package dev.puzzlepaths.primepath;

import org.jspecify.annotations.NullMarked;
