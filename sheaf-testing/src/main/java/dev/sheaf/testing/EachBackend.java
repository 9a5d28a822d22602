package dev.sheaf.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;

/**
 * Runs a test on Vulkan, OpenGL and OpenGL ES. The test takes a {@link Gpu}. It fails if the backend is missing, or if
 * the validation layer or the debug output says anything.
 */
@java.lang.annotation.Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest(name = "{0}")
@org.junit.jupiter.params.provider.MethodSource("dev.sheaf.testing.Gpu#all")
@ExtendWith(Gpu.Check.class)
public @interface EachBackend {}
