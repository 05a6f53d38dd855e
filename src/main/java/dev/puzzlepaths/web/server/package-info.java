/** The server's own behaviour: errors from any depth, deadlines on sockets, and headers for browsers. */
@NullMarked
package dev.puzzlepaths.web.server;

import org.jspecify.annotations.NullMarked;
