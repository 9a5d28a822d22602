package dev.sheaf.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Is {@link EachBackend} for a long test of what lies above the device, whose shaders other tests run everywhere. It runs on
 * Vulkan alone, unless the property {@code sheaf.everywhere} is set.
 */
@java.lang.annotation.Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest(name = "{0}")
@MethodSource("dev.sheaf.testing.Gpu#any")
@ExtendWith(Gpu.Check.class)
public @interface AnyBackend {}
