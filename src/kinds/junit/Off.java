package fairmark.junit;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Stands where the tests have {@code @Ignore} or {@code @Disabled}, so that JUnit finds the test and can run it. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Off {
    String value() default "";
}
