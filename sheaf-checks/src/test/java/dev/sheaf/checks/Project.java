package dev.sheaf.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The checkout, as the build has left it. A module goes by the name of its folder. */
final class Project {
    static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    /** It has no descriptor, since libGDX has no module name to require. */
    static final String GDX = "sheaf-gdx";

    private Project() {}

    /** Returns the library's modules, and the command line. */
    static List<String> modules() {
        return files(ROOT, 1, "")
                .filter(folder ->
                        folder.endsWith(GDX) || Files.exists(folder.resolve("src/main/java/module-info.java")))
                .map(folder -> folder.getFileName().toString())
                .toList();
    }

    static Path classes(String module) {
        return ROOT.resolve(module).resolve("target/classes");
    }

    static ModuleDescriptor descriptor(String module) {
        return module.equals(GDX)
                ? ModuleDescriptor.newModule("dev.sheaf.gdx")
                        .exports("dev.sheaf.gdx")
                        .build()
                : ModuleDescriptor.read(ByteBuffer.wrap(bytes(classes(module).resolve("module-info.class"))));
    }

    /** Returns the packages that a module exports to everyone. */
    static Stream<String> apiPackages(String module) {
        return descriptor(module).exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .sorted();
    }

    static List<String> apiPackages() {
        return modules().stream().flatMap(Project::apiPackages).toList();
    }

    /** Returns the files of the API's packages, in a folder of each module. */
    static List<Path> apiFiles(String folder, String ending) {
        return modules().stream()
                .flatMap(module -> apiPackages(module)
                        .map(name -> ROOT.resolve(module).resolve(folder).resolve(name.replace('.', '/'))))
                .flatMap(place -> files(place, 1, ending))
                .toList();
    }

    static Stream<Path> files(Path folder, int depth, String ending) {
        try (Stream<Path> files = Files.walk(folder, depth)) {
            return files.filter(file -> file.toString().endsWith(ending)).sorted().toList().stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String text(Path file) {
        return new String(bytes(file), UTF_8);
    }
}
