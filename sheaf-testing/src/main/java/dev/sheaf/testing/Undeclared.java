package dev.sheaf.testing;

/** Throws a checked exception from code that does not declare it, as Kotlin does. */
public final class Undeclared {
    private Undeclared() {}

    @SuppressWarnings({"unchecked", "DoNotCallSuggester"})
    public static <T extends Throwable> void raise(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
