package dev.sheaf.vulkan.spirv;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Shader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;

/** Finds or makes the SPIR-V of a shader. Its {@link #main} is the build step that compiles Sheaf's own. */
public final class Spirv {
    private static final String MACROS =
            """
            #version 450
            #define STORAGE(slot) layout(std430, binding = slot)
            #define TEXTURE(slot) layout(binding = %s + slot)
            #define STORAGE_IMAGE layout(rgba8, binding = %s)
            #define CONSTANTS(n) layout(push_constant) uniform Constants { uvec4 constants[n]; }
            #define VARIANT(index, name) layout(constant_id = index) const int name = 0
            #define AFFINE noperspective
            #define VERTEX_INDEX gl_VertexIndex
            #define INSTANCE_INDEX gl_InstanceIndex
            #define CLIP_POSITION(p) (p)
            #line 1
            """.formatted(Bindings.MAX_STORAGE_BUFFERS, Bindings.MAX_STORAGE_BUFFERS + Bindings.MAX_TEXTURES);

    /** It is no package, so any module can add to it and none hides it. */
    private static final String FOLDER = "META-INF/sheaf/spirv/";

    private Spirv() {}

    /**
     * Compiles shaders for a module's jar. The arguments are its folder of class files, and the classes whose static fields hold
     * the shaders, singly or in collections.
     */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Files.createDirectories(Path.of(args[0], FOLDER));
        for (String holder : List.of(args).subList(1, args.length)) {
            for (Shader shader : shadersOf(Class.forName(holder))) {
                Files.write(Path.of(args[0], FOLDER, fileName(shader)), Shaderc.compile(shader, MACROS, true));
            }
        }
    }

    /** A shader that is compiled while a frame waits is not optimised, since the driver does that again anyway. */
    public static byte[] of(Shader shader) {
        try (InputStream built = Spirv.class.getClassLoader().getResourceAsStream(FOLDER + fileName(shader))) {
            return built != null ? built.readAllBytes() : Shaderc.compile(shader, MACROS, false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (LinkageError e) {
            throw new GpuException("Compiling " + shader.name() + " needs org.lwjgl:lwjgl-shaderc and its natives", e);
        }
    }

    private static List<Shader> shadersOf(Class<?> holder) throws IllegalAccessException {
        List<Object> values = new ArrayList<>();
        for (Field field : holder.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                Object value = field.get(null);
                values.addAll(value instanceof Collection<?> several ? several : Collections.singleton(value));
            }
        }
        return values.stream()
                .filter(Shader.class::isInstance)
                .map(Shader.class::cast)
                .toList();
    }

    /** The name holds a checksum of the source, so code that was built from another version of it is never used. */
    private static String fileName(Shader shader) {
        CRC32 checksum = new CRC32();
        checksum.update((MACROS + shader.source()).getBytes(StandardCharsets.UTF_8));
        return shader.name() + "." + Long.toHexString(checksum.getValue()) + ".spv";
    }
}
