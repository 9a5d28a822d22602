package dev.sheaf.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.sheaf.gpu.device.Shader;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The programs that draw a backlog. They have the stock shader's attribute locations, so one vertex array serves all. */
final class MergingShaders {
    final int position;
    final int color;
    final int texCoords;
    final int state;

    private final String prelude;

    /** By the base 2 logarithm of their slots. A fragment takes a branch for each doubling. */
    private final @Nullable ShaderProgram[] programs = new ShaderProgram[Backlog.SLOT_BITS + 1];

    MergingShaders(ShaderProgram stock, int firstUnit, int storageBinding) {
        position = stock.getAttributeLocation(ShaderProgram.POSITION_ATTRIBUTE);
        color = stock.getAttributeLocation(ShaderProgram.COLOR_ATTRIBUTE);
        texCoords = stock.getAttributeLocation(ShaderProgram.TEXCOORD_ATTRIBUTE + "0");
        state = Math.max(position, Math.max(color, texCoords)) + 1;
        // Mesa's software driver runs every branch for every pixel, but shades one triangle at a time, and so can index
        // samplers.
        boolean indexes = Gdx.gl.glGetString(GL20.GL_RENDERER).contains("llvmpipe");
        prelude = """
                #version 410 core
                #extension GL_ARB_shader_storage_buffer_object : require
                #extension GL_ARB_shading_language_420pack : require
                #define POSITION %s
                #define COLOR %s
                #define TEX_COORDS %s
                #define STATE %s
                #define FIRST_UNIT %s
                #define MATRICES %s
                #define SLOT_BITS %s
                #define INDEXES %s
                """.formatted(
                position, color, texCoords, state, firstUnit, storageBinding, Backlog.SLOT_BITS, indexes ? 1 : 0);
    }

    ShaderProgram forSlots(int slots) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(slots - 1);
        ShaderProgram program = programs[bits];
        if (program == null) {
            program = compile(prelude + "#define SLOTS " + (1 << bits) + "\n");
            programs[bits] = program;
        }
        return program;
    }

    void dispose() {
        Stream.of(programs).filter(Objects::nonNull).forEach(ShaderProgram::dispose);
    }

    /** What the application has libGDX put before its shaders is usually another version line. */
    private static ShaderProgram compile(String macros) {
        String vertexCode = ShaderProgram.prependVertexCode;
        String fragmentCode = ShaderProgram.prependFragmentCode;
        ShaderProgram.prependVertexCode = macros;
        ShaderProgram.prependFragmentCode = macros;
        try {
            ShaderProgram program = new ShaderProgram(read("merged.vert"), read("merged.frag"));
            if (!program.isCompiled()) {
                throw new GdxRuntimeException("The driver refused Sheaf's shader: " + program.getLog());
            }
            return program;
        } finally {
            ShaderProgram.prependVertexCode = vertexCode;
            ShaderProgram.prependFragmentCode = fragmentCode;
        }
    }

    private static String read(String name) {
        return Shader.read(MergingShaders.class.getResourceAsStream(name));
    }
}
