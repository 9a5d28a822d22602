package dev.sheaf.checks;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks the types that a user sees. */
class ApiTest {
    /** Java2D is left out: Color, Font and Image are the words of every graphics API, and a program that uses both picks. */
    private static final List<String> IMPORTED_BESIDE = List.of(
            "java.lang",
            "java.io",
            "java.math",
            "java.net",
            "java.nio",
            "java.nio.file",
            "java.text",
            "java.time",
            "java.util",
            "java.util.concurrent",
            "java.util.function",
            "java.util.regex",
            "java.util.stream");

    private static final Pattern SHEAF_TYPE = Pattern.compile("(dev\\.sheaf[a-z0-9.]*)\\.[A-Z][\\w$]*");

    private final List<String> packages = Project.apiPackages();
    private final List<Class<?>> types = Project.apiFiles("target/classes", ".class").stream()
            .filter(file -> !file.endsWith("package-info.class"))
            .map(file -> file.toString().replaceAll("[/\\\\]", ".").replaceAll(".*\\.classes\\.|\\.class$", ""))
            .<Class<?>>map(ApiTest::load)
            .filter(ApiTest::isVisible)
            .toList();

    @Test
    void noSignatureHasAnInternalType() {
        Stream<String> leaks = types.stream()
                .flatMap(type -> members(type)
                        .filter(member -> mentionsInternals(member.signature))
                        .map(member -> type.getSimpleName() + "." + member.name));

        assertThat(mentionsInternals("java.util.List<dev.sheaf.internal.pixels.Bitmap>"))
                .isTrue();
        assertThat(mentionsInternals("dev.sheaf.QuadWriter")).isTrue();
        assertThat(leaks).isEmpty();
    }

    @Test
    void noNameIsAlsoOneOfTheJdks() {
        assertThat(topLevel().flatMap(type -> IMPORTED_BESIDE.stream().map(name -> name + "." + type.getSimpleName())))
                .isNotEmpty()
                .filteredOn(name -> Object.class.getResource("/" + name.replace('.', '/') + ".class") != null
                        && isVisible(load(name)))
                .isEmpty();
    }

    @Test
    void noTwoPackagesShareAName() {
        assertThat(topLevel().collect(groupingBy(Class::getSimpleName)).values())
                .allSatisfy(named -> assertThat(named).hasSize(1));
    }

    private record Member(String name, String signature) {}

    private static Stream<Member> members(Class<?> type) {
        // A superclass that only shares code within a package is not shown, but what it hands down is.
        Class<?> parent = type.getSuperclass();
        boolean hidden = parent != null && !isVisible(parent);
        Stream<Member> inherited = hidden ? members(parent) : Stream.empty();
        Stream<Member> supertypes = Stream.concat(
                        Stream.ofNullable(hidden ? null : type.getGenericSuperclass()),
                        Stream.of(type.getGenericInterfaces()))
                .map(Type::getTypeName)
                .map(name -> new Member("super", name));
        Stream<Member> fields = Stream.of(type.getDeclaredFields())
                .filter(field -> isOpen(field.getModifiers()))
                .map((Field field) -> new Member(field.getName(), field.toGenericString()));
        Stream<Member> calls = Stream.<Executable>concat(
                        Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors()))
                .filter(call -> isOpen(call.getModifiers()) && !call.isSynthetic())
                .map(call -> new Member(call.getName(), call.toGenericString()));
        return Stream.of(inherited, supertypes, fields, calls)
                .flatMap(members -> members)
                .map(member -> new Member(member.name, member.signature.replace(type.getName() + ".", "")));
    }

    private boolean mentionsInternals(String signature) {
        return SHEAF_TYPE
                .matcher(signature)
                .results()
                .anyMatch(found -> !packages.contains(found.group(1)) || !isVisible(load(found.group())));
    }

    private Stream<Class<?>> topLevel() {
        return types.stream().filter(type -> type.getEnclosingClass() == null);
    }

    private static boolean isVisible(Class<?> type) {
        return isOpen(type.getModifiers()) && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name, false, ApiTest.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new AssertionError(name, e);
        }
    }
}
