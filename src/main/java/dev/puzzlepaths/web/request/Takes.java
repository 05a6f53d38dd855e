package dev.puzzlepaths.web.request;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares what a route takes and gives. Any other query parameter is refused.
 *
 * @deprecated As {@link Call} is.
 */
@Deprecated
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Takes {
    Param[] value() default {};

    /** The first is the default. A route with several also takes the {@code format} parameter. */
    Format[] formats() default Format.JSON;

    BodyKind body() default BodyKind.NONE;

    /** The request bodies that routes read. */
    enum BodyKind {
        NONE,
        PRIME_PATH,
        KNIGHT_PATH,
        COW_PATH,
        JUDGE_INPUT,
        JUDGE_INPUT_AND_OUTPUT
    }
}
