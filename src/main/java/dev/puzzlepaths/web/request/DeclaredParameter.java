package dev.puzzlepaths.web.request;

import io.swagger.v3.oas.annotations.Parameter;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.BeanUtils;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ValueConstants;

/**
 * A query parameter as a controller method declares it.
 *
 * @param example empty if its documentation gives none
 */
record DeclaredParameter(String name, boolean required, boolean hasDefault, String example) {
    /** The query parameters that Spring binds to an argument: one, one for each field of an object, or none. */
    static Stream<DeclaredParameter> of(MethodParameter argument) {
        Class<?> type = argument.getParameterType();
        if (argument.hasParameterAnnotation(ParameterObject.class)) {
            return Arrays.stream(type.getDeclaredFields())
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .map(DeclaredParameter::ofField);
        }
        String ownName = argument.getParameter().getName();
        String example = example(argument.getParameterAnnotation(Parameter.class));
        RequestParam param = argument.getParameterAnnotation(RequestParam.class);
        if (param == null) {
            boolean implied =
                    BeanUtils.isSimpleProperty(type) && type != Format.class && !argument.hasParameterAnnotations();
            return implied
                    ? Stream.of(new DeclaredParameter(ownName, type.isPrimitive(), false, example))
                    : Stream.empty();
        }
        boolean hasDefault = !param.defaultValue().equals(ValueConstants.DEFAULT_NONE);
        boolean required = param.required() && !hasDefault && !argument.isOptional();
        return Stream.of(
                new DeclaredParameter(param.name().isEmpty() ? ownName : param.name(), required, hasDefault, example));
    }

    private static DeclaredParameter ofField(Field field) {
        Parameter docs = field.getAnnotation(Parameter.class);
        boolean required = field.getType().isPrimitive() || (docs != null && docs.required());
        return new DeclaredParameter(field.getName(), required, false, example(docs));
    }

    private static String example(@Nullable Parameter docs) {
        return docs == null ? "" : docs.example();
    }
}
