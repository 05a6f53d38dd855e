/**
 * The controllers. Each checks a request, has a service solve it, and hands the result to a view. This package and
 * those below it are internal: their released types stay, but nothing new here is API.
 */
@NullMarked
package dev.puzzlepaths.web;

import org.jspecify.annotations.NullMarked;
