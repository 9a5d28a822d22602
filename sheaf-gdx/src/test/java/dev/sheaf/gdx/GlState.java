package dev.sheaf.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL11C.glGetError;
import static org.lwjgl.opengl.GL11C.glGetFloatv;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL13C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL13C.glActiveTexture;
import static org.lwjgl.opengl.GL20C.GL_VERTEX_ATTRIB_ARRAY_ENABLED;
import static org.lwjgl.opengl.GL20C.glGetVertexAttribi;
import static org.lwjgl.opengl.GL30C.glGetIntegeri;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_BINDING;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.platform.commons.support.ReflectionSupport;
import org.lwjgl.opengl.GL45C;

/** Reads the context's state under every name that OpenGL has, straight from LWJGL, which springs no tripwire. */
final class GlState {
    /** All that libGDX's own texture binder may use. */
    private static final int UNITS = 32;

    private static final float[] VALUES = new float[1024];
    private static final Map<String, Integer> NAMES = names();

    private GlState() {}

    static Map<String, String> read() {
        Map<String, String> state = new HashMap<>();
        NAMES.forEach((name, code) -> {
            Arrays.fill(VALUES, 0, 4, 0);
            glGetFloatv(code, VALUES);
            state.put(name, Arrays.toString(Arrays.copyOf(VALUES, 4)));
        });
        int active = glGetInteger(GL_ACTIVE_TEXTURE);
        for (int unit = 0; unit < UNITS; unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            state.put("unit " + unit, glGetInteger(GL_TEXTURE_BINDING_2D) + " " + glGetInteger(GL_SAMPLER_BINDING));
        }
        glActiveTexture(active);
        for (int i = 0; i < 8; i++) {
            state.put("attribute " + i, String.valueOf(glGetVertexAttribi(i, GL_VERTEX_ATTRIB_ARRAY_ENABLED)));
            state.put("storage " + i, String.valueOf(glGetIntegeri(GL_SHADER_STORAGE_BUFFER_BINDING, i)));
        }
        return state;
    }

    private static Map<String, Integer> names() {
        assertThat(glGetError()).isZero();
        Map<String, Integer> names = new HashMap<>();
        for (Field field : GL45C.class.getFields()) {
            int code = ((Number)
                            ReflectionSupport.tryToReadFieldValue(field, null).getOrThrow(IllegalStateException::new))
                    .intValue();
            glGetFloatv(code, VALUES);
            if (glGetError() == 0) {
                names.put(field.getName(), code);
            }
        }
        names.remove("GL_TIMESTAMP");
        assertThat(names).hasSizeGreaterThan(200);
        return names;
    }
}
