package dev.sheaf.checks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Map.entry;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the modules to the rules of docs/architecture.md, by what their classes really refer to. */
class ModuleRulesTest {
    /** The modules of Sheaf that each may use, and the libraries, by the start of their packages. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            entry("core", ""),
            entry("natives", ""),
            entry("gpu", "core org.joml"),
            entry("gl", "core gpu org.lwjgl"),
            entry("vulkan", "core gpu org.lwjgl"),
            entry("window", "core gpu org.lwjgl"),
            entry("text", "core org.lwjgl"),
            entry("scene", "core text"),
            entry("3d", "core gpu scene org.joml"),
            entry("assets", "core text scene 3d org.joml com.fasterxml com.dd.plist com.github.luben de.javagl"),
            entry("awt", "core gpu"),
            entry("gdx", "core gpu gl org.lwjgl com.badlogic"),
            entry("all", ""),
            entry("cli", "core gpu window text scene 3d assets awt org.joml com.fasterxml org.apache picocli"));

    /** The renderer is the other half of the core, and the Vulkan module compiles its shaders. All others see only the API. */
    private static final Map<String, String> INSIDER_OF =
            Map.of("sheaf-core", "dev.sheaf.gpu", "sheaf-gpu", "dev.sheaf.vulkan");

    /** A type's name follows the tag and the length of a constant, or the L of a descriptor. */
    private static final Pattern PACKAGE =
            Pattern.compile("(?s)(?:\\x01\\x00.|L)((?:picocli|(?:dev|org|com|de|io|net)/\\w+?)(?:/[a-z]\\w*)*)/[A-Z]");

    static List<String> modules() {
        return Project.modules();
    }

    @Test
    void everyModuleHasRules() {
        assertThat(modules()).map(ModuleRulesTest::shortName).containsExactlyInAnyOrderElementsOf(MAY_USE.keySet());
    }

    @ParameterizedTest
    @MethodSource("modules")
    void aModuleUsesOnlyTheApiOfThoseBeneathIt(String module) {
        List<String> mayUse = List.of(MAY_USE.get(shortName(module)).split(" ", -1));
        Set<String> open = new HashSet<>(packagesOf(module));
        modules().stream()
                .filter(other -> mayUse.contains(shortName(other)))
                .forEach(other -> open.addAll(exportsTo(module, other)));
        ModuleLayer.boot().modules().forEach(jdk -> open.addAll(jdk.getPackages()));
        List<String> libraries = Stream.concat(
                        Stream.of("org.jspecify", "org.w3c"),
                        mayUse.stream().filter(name -> !name.isEmpty() && !MAY_USE.containsKey(name)))
                .toList();

        assertThat(classFiles(module)
                        .flatMap(file -> references(file)
                                .filter(name -> !open.contains(name)
                                        && libraries.stream().noneMatch(name::startsWith))
                                .map(name -> file.getFileName() + " uses " + name))
                        .distinct())
                .isEmpty();
    }

    /** The rules would hold for any module if the scan found nothing. */
    @Test
    void theScanFindsWhatAClassUses() {
        assertThat(classFiles("sheaf-vulkan")
                        .flatMap(ModuleRulesTest::references)
                        .distinct())
                .contains("dev.sheaf.gpu.device", "org.lwjgl.vulkan");
    }

    @ParameterizedTest
    @MethodSource("modules")
    void onlyTheRenderersOwnPartsSeeMoreThanTheApi(String module) {
        assertThat(Project.descriptor(module).exports())
                .flatMap(ModuleDescriptor.Exports::targets)
                .allMatch(target -> target.equals(INSIDER_OF.get(module)));
    }

    @Test
    void theApiIsThesePackages() {
        assertThat(Project.apiPackages())
                .map(name -> name.replaceFirst("^dev\\.sheaf", ""))
                .containsExactlyInAnyOrder(
                        "",
                        ".gpu",
                        ".gpu.cull",
                        ".gpu.device",
                        ".gl",
                        ".vulkan",
                        ".window",
                        ".text",
                        ".scene",
                        ".scene.particle",
                        ".scene.sprite",
                        ".scene.tile",
                        ".scene3d",
                        ".assets",
                        ".assets.font",
                        ".assets.gltf",
                        ".assets.particle",
                        ".assets.sheet",
                        ".assets.tiled",
                        ".awt",
                        ".gdx");
    }

    @Test
    void onlyTheBenchmarksDependOnSheafsPeers() {
        assertThat(Project.files(Project.ROOT, 2, "pom.xml"))
                .filteredOn(pom -> Pattern.compile("<artifactId>(skija|lwjgl-nanovg)")
                        .matcher(Project.text(pom))
                        .find())
                .containsExactly(Project.ROOT.resolve("benchmarks/pom.xml"));
    }

    private static Set<String> exportsTo(String user, String module) {
        String name = Project.descriptor(user).name();
        return Project.descriptor(module).exports().stream()
                .filter(export -> !export.isQualified() || export.targets().contains(name))
                .map(ModuleDescriptor.Exports::source)
                .collect(toSet());
    }

    private static Set<String> packagesOf(String module) {
        return classFiles(module)
                .map(file -> Project.classes(module)
                        .relativize(file.getParent())
                        .toString()
                        .replaceAll("[/\\\\]", "."))
                .collect(toSet());
    }

    private static Stream<Path> classFiles(String module) {
        return Project.files(Project.classes(module), Integer.MAX_VALUE, ".class")
                .filter(file -> !file.endsWith("module-info.class"));
    }

    /** A class file spells out every type that it names, also those in the signatures of what it calls. */
    private static Stream<String> references(Path classFile) {
        return PACKAGE.matcher(new String(Project.bytes(classFile), ISO_8859_1))
                .results()
                .map(found -> found.group(1).replace('/', '.'));
    }

    private static String shortName(String module) {
        return module.substring("sheaf-".length());
    }
}
