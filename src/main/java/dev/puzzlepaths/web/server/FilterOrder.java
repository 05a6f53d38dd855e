package dev.puzzlepaths.web.server;

import org.springframework.core.Ordered;

/** Where our filters stand: after Spring's forwarded headers and observations, and before anything reads a request. */
final class FilterOrder {
    static final int HEADERS = Ordered.HIGHEST_PRECEDENCE + 10;

    private FilterOrder() {}
}
