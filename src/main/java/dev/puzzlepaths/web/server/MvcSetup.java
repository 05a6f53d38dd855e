package dev.puzzlepaths.web.server;

import dev.puzzlepaths.web.admission.ReplySender;
import dev.puzzlepaths.web.request.CallResolver;
import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Lets a controller method take a call and return a reply. */
@Configuration(proxyBeanMethods = false)
class MvcSetup implements WebMvcConfigurer {
    private final ReplySender sender;

    MvcSetup(ReplySender sender) {
        this.sender = sender;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new CallResolver());
    }

    @Override
    public void addReturnValueHandlers(List<HandlerMethodReturnValueHandler> handlers) {
        handlers.add(sender);
    }
}
