/** The list of problems, their suites, and the search for a program's bug. Internal: any release may change it. */
@NullMarked
package dev.puzzlepaths.judge.internal;

import org.jspecify.annotations.NullMarked;
