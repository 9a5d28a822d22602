package dev.sheaf.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Real maps, sheets, models and drawings, in a folder outside the checkout that {@code SHEAF_CORPUS} names. */
public final class Corpus {
    private static final String VARIABLE = "SHEAF_CORPUS";

    /** Skips a test, or a class of them, if there is no corpus. */
    @Target({ElementType.TYPE, ElementType.METHOD})
    @Retention(RetentionPolicy.RUNTIME)
    @EnabledIfEnvironmentVariable(named = VARIABLE, matches = ".+", disabledReason = VARIABLE + " is not set")
    public @interface Required {}

    private Corpus() {}

    public static Path path(String... names) {
        return Path.of(System.getenv(VARIABLE), names);
    }
}
