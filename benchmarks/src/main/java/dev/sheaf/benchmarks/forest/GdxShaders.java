package dev.sheaf.benchmarks.forest;

import com.badlogic.gdx.graphics.glutils.ShaderProgram;

/** Shaders for libGDX that do what this one scene needs and no more, with Sheaf's formulas for light and shadow. */
final class GdxShaders {
    private static final String PLANT = """
            #version 330 core
            uniform mat4 u_toClip;
            in vec3 a_position;
            in vec4 i_plant;

            vec3 turned(vec3 v) {
                return vec3(i_plant.z * v.x + i_plant.w * v.z, length(i_plant.zw) * v.y, i_plant.z * v.z - i_plant.w * v.x);
            }

            vec4 placed() {
                return vec4(turned(a_position) + vec3(i_plant.x, 0.0, i_plant.y), 1.0);
            }
            """;

    private static final String LIT_VERTEX = """
            uniform mat4 u_toMap;
            in vec3 a_normal;
            in vec3 a_color;
            out vec3 v_map;
            out vec3 v_normal;
            out vec3 v_color;

            void main() {
                vec4 position = placed();
                // Row 0 is the top of the picture.
                gl_Position = u_toClip * position * vec4(1.0, -1.0, 1.0, 1.0);
                v_map = 0.5 + 0.5 * (u_toMap * position).xyz;
                v_normal = turned(a_normal);
                v_color = a_color;
            }
            """;

    private static final String LIT_FRAGMENT = """
            #version 330 core
            uniform mat4 u_toMap;
            uniform sampler2DShadow u_map;
            uniform vec3 u_toSun;
            uniform vec2 u_sunAndAmbient;
            uniform float u_texel;
            uniform float u_shadowDistance;
            in vec3 v_map;
            in vec3 v_normal;
            in vec3 v_color;
            out vec4 result;

            const vec3 TAP = vec3(0.5, -0.5, 0.0) / %d.0;

            void main() {
                vec3 normal = normalize(v_normal);
                float sun = max(dot(normal, u_toSun), 0.0);
                float strength = min(10.0 - 10.0 / (gl_FragCoord.w * u_shadowDistance), 1.0);
                if (sun > 0.0 && strength > 0.0) {
                    float lift = u_texel * (0.25 + 1.5 * sqrt(max(1.0 - sun * sun, 0.0)));
                    vec3 at = v_map + mat3(u_toMap) * normal * (0.5 * lift);
                    float seen = texture(u_map, at + TAP.xxz) + texture(u_map, at + TAP.xyz)
                        + texture(u_map, at + TAP.yxz) + texture(u_map, at + TAP.yyz);
                    sun *= mix(1.0, 0.25 * seen, strength);
                }
                result = vec4(v_color * dot(u_sunAndAmbient, vec2(sun, 1.0)), 1.0);
            }
            """;

    private GdxShaders() {}

    static ShaderProgram casting() {
        return compile("void main() { gl_Position = u_toClip * placed(); }", "#version 330 core\nvoid main() {}");
    }

    static ShaderProgram lit(int mapSize) {
        return compile(LIT_VERTEX, LIT_FRAGMENT.replace("%d", Integer.toString(mapSize)));
    }

    private static ShaderProgram compile(String vertex, String fragment) {
        ShaderProgram program = new ShaderProgram(PLANT + vertex, fragment);
        if (!program.isCompiled()) {
            throw new IllegalStateException("A shader for libGDX does not compile: " + program.getLog());
        }
        return program;
    }
}
