package dev.puzzlepaths.web.server;

import static java.util.Objects.requireNonNull;

import dev.puzzlepaths.web.admission.ReplySender;
import dev.puzzlepaths.web.request.CallResolver;
import java.util.ArrayList;
import java.util.List;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Lets a controller method take a call and return a reply. */
@Configuration(proxyBeanMethods = false)
class MvcSetup implements WebMvcConfigurer {
    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new CallResolver());
    }

    /** Spring tries its mappings and its return-value handlers one by one for every request, so ours go first. */
    @Bean
    SmartInitializingSingleton routesFirst(
            @Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping routes,
            RequestMappingHandlerAdapter adapter,
            ReplySender sender) {
        routes.setOrder(Ordered.HIGHEST_PRECEDENCE);
        return () -> {
            List<HandlerMethodReturnValueHandler> handlers = new ArrayList<>(List.of(sender));
            handlers.addAll(requireNonNull(adapter.getReturnValueHandlers()));
            adapter.setReturnValueHandlers(handlers);
        };
    }
}
