package dev.puzzlepaths.web.server;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;

/** A body that moves between a client and a {@link Spool} with no thread waiting. The spool ends with the request. */
abstract class Transfer implements AsyncListener {
    final Spool spool;
    final AsyncContext async;

    Transfer(Spool spool, AsyncContext async) {
        this.spool = spool;
        this.async = async;
    }

    /** The request's deadline stands in for the servlet's time-out. */
    void begin() {
        async.setTimeout(0);
        async.addListener(this);
    }

    @Override
    public void onComplete(AsyncEvent event) {
        spool.close();
    }

    /** The servlet API forgets its listeners when a request turns asynchronous again. */
    @Override
    public void onStartAsync(AsyncEvent event) {
        event.getAsyncContext().addListener(this);
    }

    /** Tomcat completes the request after an error. */
    @Override
    public void onError(AsyncEvent event) {}

    @Override
    public void onTimeout(AsyncEvent event) {}
}
