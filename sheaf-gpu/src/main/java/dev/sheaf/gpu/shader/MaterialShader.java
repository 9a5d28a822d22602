package dev.sheaf.gpu.shader;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.ShaderException;
import dev.sheaf.internal.material.MaterialCode;
import dev.sheaf.internal.material.Uniform;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Joins a user's material to the fragment shader. The user's code comes last, with its own line numbers. Any name in it
 * that Sheaf has taken is changed, so the two cannot collide.
 */
public final class MaterialShader {
    /** The line numbers of the code that is written around the user's. */
    private static final int GENERATED = 1_000_000;

    /** How glslang, Mesa and NVIDIA start the line of an error: name:3:, 0:3(7): and 0(3) :. */
    private static final Pattern ERROR = Pattern.compile(
            "(?m)^(?:ERROR: )?\\w+[:(](\\d+)(?:\\(\\d+\\)|\\) )?: (?!warning)(?:(?:preprocessor )?error[^:]*: )?(.*)$");

    /** What the devices define before any shader, and the functions that only desktop GLSL has but users often write. */
    private static final String PREDEFINED =
            "PLACING|TABLE_WIDTH|STORAGE|STORAGE_IMAGE|TEXTURE|CONSTANTS|VARIANT|VARIANT_VALUES|AFFINE|VERTEX_INDEX"
                    + "|INSTANCE_INDEX|CLIP_POSITION|[cC]onstants|noise[1-4]|fma";

    private static final Pattern TAKEN = Pattern.compile(Stream.of(
                    "^#define (\\w+)",
                    "^(?:const )?\\w+ (\\w+) ?[(\\[{=;]",
                    "^VARIANT\\(\\d, (\\w+)",
                    "^(?:layout|TEXTURE).* (\\w+);",
                    "^VARYING.* (\\w+)\\);",
                    "^STORAGE.* buffer (\\w+)",
                    "^STORAGE.* (\\w+)\\[")
            .flatMap(MaterialShader::names)
            .collect(Collectors.joining("|", "\\b(?:" + PREDEFINED + "|", ")\\b")));

    private MaterialShader() {}

    static Shader of(MaterialCode code, String shading) {
        StringBuilder declarations = new StringBuilder();
        StringBuilder loads = new StringBuilder();
        for (Uniform uniform : code.uniforms()) {
            declarations.append(uniform.fullType() + " " + rename(uniform.name()) + ";\n");
            loads.append(load(uniform));
        }
        String source = shading
                + QuadShaders.read("material.glsl")
                + "#line " + GENERATED + "\n"
                + input(code.readsSource(), "source")
                + input(code.readsContent(), "content")
                + input(code.readsBackdrop(), "backdrop")
                + declarations
                + "void sheaf_load() {\n" + loads + "}\n#line 1\n"
                + rename(code.body())
                + "\n#line " + GENERATED + "\n"
                + """
                vec4 sheaf_material(uint sheaf_paint, vec2 sheaf_point) {
                    vec2 sheaf_position = sheaf_begin(sheaf_paint, sheaf_point);
                    sheaf_load();
                    return shade(sheaf_position);
                }
                """;
        return new Shader("material", Shader.Stage.FRAGMENT, source);
    }

    /** Returns the error for a material that a driver refused, in the same form for every driver. */
    public static GpuException explain(MaterialCode code, ShaderException failure) {
        String start = "The material " + code.name() + " does not compile";
        String log = failure.log().replace("sheaf_Image", "sampler2D").replaceAll("\\bsheaf_(?:user_)?", "");
        Matcher error = ERROR.matcher(log);
        if (!error.find()) {
            return new GpuException(start + ": " + log.strip(), failure);
        }
        List<String> lines = code.source().lines().toList();
        int line = Integer.parseInt(error.group(1));
        if (line < 1 || line > lines.size()) {
            String hint = ". It needs balanced braces, and a function vec4 shade(vec2 position): ";
            return new GpuException(start + hint + error.group(2), failure);
        }
        return new GpuException(
                "%s at line %d: %s\n    %s"
                        .formatted(
                                start, line, error.group(2), lines.get(line - 1).strip()),
                failure);
    }

    private static String input(boolean read, String name) {
        return read ? "vec4 " + name + "(vec2 at) { return sheaf_" + name + "(at); }\n" : "";
    }

    private static String load(Uniform uniform) {
        String name = rename(uniform.name());
        if (uniform.isImage()) {
            return name + " = sheaf_image(" + uniform.row() + "u);\n";
        }
        String row = uniform.row() + "u"
                + (uniform.length() == Uniform.SINGLE ? "" : " + sheaf_i * " + uniform.columns() + "u");
        String value = IntStream.range(0, uniform.columns())
                .mapToObj(column ->
                        "sheaf_row(" + row + " + " + column + "u)." + "xyzw".substring(0, uniform.components()))
                .collect(Collectors.joining(", ", uniform.type() + "(", ");\n"));
        return uniform.length() == Uniform.SINGLE
                ? name + " = " + value
                : "for (uint sheaf_i = 0u; sheaf_i < " + uniform.length() + "u; sheaf_i++) " + name + "[sheaf_i] = "
                        + value;
    }

    private static String rename(String text) {
        return TAKEN.matcher(text).replaceAll("sheaf_user_$0");
    }

    /** Returns the names that a pattern finds, line by line, in Sheaf's own shader. */
    private static Stream<String> names(String declaration) {
        return Pattern.compile(declaration, Pattern.MULTILINE)
                .matcher(QuadShaders.declarations())
                .results()
                .map((MatchResult found) -> found.group(1));
    }
}
