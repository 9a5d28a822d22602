package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Tiling;
import dev.sheaf.pixels.Tilings;
import dev.sheaf.scene3d.Prop.Hit;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** Works out the picture of some props by the manual's formulas, with a ray for each pixel and one towards the sun. */
final class RayTracer {
    private static final int SUN = 0xFFFFF0D8;
    private static final int SKY = 0xFF90A8D0;
    private static final int GROUND = 0xFF604830;

    /** What a ray sees: premultiplied linear light, and a number that differs across any edge. */
    private record Sight(Vector4d light, long identity) {}

    private final List<Prop> props;
    private final List<Matrix4d> inverses;
    private final Vector3d toSun;

    RayTracer(Vector3dc toSun, List<Prop> props) {
        this.props = props;
        this.inverses = props.stream()
                .map(prop -> prop.toScene().invert(new Matrix4d()))
                .toList();
        this.toSun = toSun.normalize(new Vector3d());
    }

    Scene3D toScene() {
        Scene3D scene = new Scene3D();
        props.forEach(prop -> scene.add(prop.toNode()));
        scene.lighting()
                .setDirection(-toSun.x, -toSun.y, -toSun.z)
                .setSun(SUN, 0.7)
                .setAmbient(SKY, GROUND, 0.6)
                .setShadowMapSize(512);
        return scene;
    }

    /**
     * Asserts that a picture has the traced colours, to within 2 in 255, at every pixel that is some way from the edges of
     * props, texels and shadows. Most pixels have to be.
     */
    void assertShows(String name, Image picture, Camera3D camera, double margin) {
        int width = picture.width();
        int height = picture.height();
        Matrix4d fromClip = projection(camera, (double) width / height).invert();
        // Rays go through a grid of half pixels, which reaches beyond the picture by the margin.
        int reach = (int) Math.round(2 * margin);
        Sight[][] grid = new Sight[2 * height + 2 * reach][2 * width + 2 * reach];
        for (int row = 0; row < grid.length; row++) {
            double down = (row + 1 - reach) / (2.0 * height);
            Arrays.setAll(grid[row], column -> look(fromClip, (column + 1 - reach) / (2.0 * width), down));
        }
        int[] checked = {0};
        Image expected = Pictures.generate(width, height, (x, y) -> {
            Sight centre = grid[2 * y + reach][2 * x + reach];
            for (int row = 2 * y; row <= 2 * (y + reach); row++) {
                for (int column = 2 * x; column <= 2 * (x + reach); column++) {
                    if (grid[row][column].identity != centre.identity) {
                        return picture.argb(x, y);
                    }
                }
            }
            checked[0]++;
            return toColor(centre.light);
        });
        Pictures.assertClose(name, picture, expected, 2, 0);
        assertThat(checked[0]).as("pixels that were checked").isGreaterThan(width * height / 2);
    }

    /** Returns the camera's matrix as JOML makes it. */
    static Matrix4d projection(Camera3D camera, double aspect) {
        double height = camera.viewHeight();
        Matrix4d lens = camera.isOrthographic()
                ? new Matrix4d().orthoSymmetric(height * aspect, height, 0, 1000)
                : new Matrix4d().perspective(camera.fieldOfView(), aspect, 0.01, 1000);
        return new Matrix4d().set(lens.lookAt(camera.eye(), camera.target(), new Vector3d(0, 1, 0)));
    }

    static double decode(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }

    static int encode(double light) {
        double value = light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
        return (int) Math.round(255 * Math.min(1, value));
    }

    static Vector4d toLight(int color) {
        return new Vector4d(
                decode(Color.red(color)),
                decode(Color.green(color)),
                decode(Color.blue(color)),
                Color.alpha(color) / 255.0);
    }

    /** Returns the colour of premultiplied light. */
    static int toColor(Vector4d light) {
        double alpha = Math.max(light.w, 1e-9);
        return Color.argb(
                (int) Math.round(255 * alpha),
                encode(light.x / alpha),
                encode(light.y / alpha),
                encode(light.z / alpha));
    }

    private Sight look(Matrix4d fromClip, double across, double down) {
        Vector3d start = fromClip.transformProject(new Vector3d(2 * across - 1, 1 - 2 * down, -1));
        Vector3d way = fromClip.transformProject(new Vector3d(2 * across - 1, 1 - 2 * down, 0.5))
                .sub(start)
                .normalize();
        Vector4d sum = new Vector4d(0);
        long identity = 0;
        for (Hit hit : cross(start, way)) {
            Prop prop = hit.prop();
            Material3D material = prop.material();
            boolean front = hit.normal().dot(way) < 0;
            Vector4d color = color(hit);
            if (sum.w < 1 && color.w > 0 && (front || material.isDoubleSided())) {
                Vector3d normal = front ? hit.normal() : hit.normal().negate();
                double sun = Math.max(0, normal.dot(toSun));
                boolean shaded = sun > 0 && prop.receives() && isShaded(start.fma(hit.distance(), way, new Vector3d()));
                Vector4d light = material.isLit() ? light(normal, shaded ? 0 : sun) : new Vector4d(1);
                Vector3d glow = material.linearEmissive();
                int glowTexel = texel(material.emissiveTexture(), hit);
                light.mul(color).add(new Vector4d(glow, 0).mul(toLight(glowTexel))).w = 1;
                sum.fma((1 - sum.w) * color.w, light);
                // The shading of a ball changes too fast, where the sun grazes it, to be compared with its mesh's.
                boolean grazed = prop.form() == Prop.Form.BALL && Math.abs(normal.dot(toSun)) < 0.03;
                identity = 31 * identity
                        + Objects.hash(System.identityHashCode(prop), hit.face(), shaded, grazed, color, glowTexel);
            }
        }
        return new Sight(sum, identity);
    }

    private Vector4d light(Vector3d normal, double sun) {
        double skyward =
                0.5 + 0.5 * normal.dot(new Vector3d(0, 1, 0).fma(0.5, toSun).normalize());
        return toLight(GROUND).lerp(toLight(SKY), skyward).mul(0.6).fma(0.7 * sun, toLight(SUN));
    }

    private boolean isShaded(Vector3d point) {
        return cross(point, toSun).stream()
                .filter(hit ->
                        hit.prop().material().isDoubleSided() || hit.normal().dot(toSun) > 0)
                .anyMatch(hit -> hit.prop().casts() && color(hit).w >= 0.5);
    }

    private List<Hit> cross(Vector3d start, Vector3d way) {
        List<Hit> hits = new ArrayList<>();
        for (int i = 0; i < props.size(); i++) {
            props.get(i).cross(inverses.get(i), start, way, hits);
        }
        hits.sort(Comparator.comparingDouble(Hit::distance));
        return hits;
    }

    /** Returns the straight colour at a hit, with its opacity. */
    private static Vector4d color(Hit hit) {
        Material3D material = hit.prop().material();
        Vector4d color = material.linearColor().mul(toLight(texel(material.texture(), hit)));
        color.w = switch (material.alphaMode()) {
            case OPAQUE -> 1;
            case MASK -> color.w >= material.alphaCutoff() ? 1 : 0;
            case BLEND -> color.w;
        };
        return color.mul(toLight(hit.prop().tint()));
    }

    /** Returns the nearest pixel of a texture on a sheet. */
    private static int texel(Optional<Texture3D> optional, Hit hit) {
        return optional.map(texture -> {
                    double u = (hit.local().x + 1) / 2;
                    double v = (hit.local().z + 1) / 2;
                    Image image = texture.image();
                    return image.argb(
                            wrap(texture.transform().mapX(u, v), image.width(), texture.wrapX()),
                            wrap(texture.transform().mapY(u, v), image.height(), texture.wrapY()));
                })
                .orElse(Color.WHITE);
    }

    private static int wrap(double position, int size, Tiling tiling) {
        return Tilings.texel((long) Math.floor(position * size), size, tiling);
    }
}
