package dev.puzzlepaths.web.admission;

import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Lets a controller method return a {@code Reply}. */
@Configuration(proxyBeanMethods = false)
class ReplySetup implements WebMvcConfigurer {
    private final ReplySender sender;

    ReplySetup(ReplySender sender) {
        this.sender = sender;
    }

    @Override
    public void addReturnValueHandlers(List<HandlerMethodReturnValueHandler> handlers) {
        handlers.add(sender);
    }
}
