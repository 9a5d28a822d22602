package dev.sheaf.scene3d;

import dev.sheaf.Image;
import dev.sheaf.Topology;
import dev.sheaf.Transform;
import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.Faces;
import dev.sheaf.gpu.device.SamplerSpec;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** How a group is shaded, in the view or in a shadow map: its variant, faces, constants and textures. */
final class Look {
    /** An interpolated alpha that should equal the cutoff may come out just below it. */
    private static final double CUTOFF_SLACK = 0x1p-16;

    /** The part of a texel by which a sampler may round a position. */
    private static final double TEXEL_SLACK = 1.0 / 64;

    private static final int ROWS = MeshShaders.LOOK_ROWS;

    /** An image with the way in which it is read. */
    record Sampled(ImageTexture image, SamplerSpec sampler, Transform transform) {
        static Sampled of(Texture3D texture, boolean keepsAlpha, double cutoff, SharedResources shared) {
            boolean mipmapped = texture.mipmaps() != null;
            ImageTexture.Form form =
                    new ImageTexture.Form(texture.image(), keepsAlpha, mipmapped, mipmapped ? cutoff : 0);
            SamplerSpec sampler = new SamplerSpec(
                    filter(texture.magnify()),
                    filter(texture.minify()),
                    texture.mipmaps() == null ? null : filter(texture.mipmaps()),
                    SamplerSpec.Wrap.valueOf(texture.wrapX().name()),
                    SamplerSpec.Wrap.valueOf(texture.wrapY().name()),
                    null);
            return new Sampled(shared.images.acquire(form, ImageTexture::new), sampler, texture.transform());
        }

        private static SamplerSpec.Filter filter(Texture3D.Filter filter) {
            return SamplerSpec.Filter.valueOf(filter.name());
        }
    }

    final int variant;
    final Faces faces;
    final boolean mirrored;
    final @Nullable Sampled base;
    final @Nullable Sampled emissive;
    private final int[] constants;

    private Look(
            int variant,
            Faces faces,
            boolean mirrored,
            int[] constants,
            @Nullable Sampled base,
            @Nullable Sampled emissive) {
        this.variant = variant;
        this.faces = faces;
        this.mirrored = mirrored;
        this.constants = constants;
        this.base = base;
        this.emissive = emissive;
    }

    /** Returns a group's look in the view. It holds its images until {@link #release}. */
    static Look of(Group group, Faces faces, SharedResources shared) {
        Material3D material = group.part.material();
        int alphaBits = switch (material.alphaMode()) {
            case OPAQUE -> 0;
            case MASK -> material.alphaCutoff() > 0 ? MeshShaders.MASKED : 0;
            case BLEND -> MeshShaders.TRANSLUCENT;
        };
        Vector4d color = material.linearColor();
        double textureCutoff = alphaBits == MeshShaders.MASKED ? Math.min(1, material.alphaCutoff() / color.w) : 0;
        Sampled base = material.texture()
                .map(texture -> Sampled.of(texture, alphaBits != 0, textureCutoff, shared))
                .orElse(null);
        Sampled emissive = material.emissiveTexture()
                .map(texture -> Sampled.of(texture, false, 0, shared))
                .orElse(null);
        int variant = shading(group)
                | alphaBits
                | (group.isBlended() ? MeshShaders.BLENDED : 0)
                | (base == null ? 0 : MeshShaders.TEXTURED)
                | (emissive == null ? 0 : MeshShaders.GLOWING);

        boolean mirrored = group.is(Group.MIRRORED);
        double cutoff = alphaBits == MeshShaders.TRANSLUCENT ? InstanceTable.CASTING_OPACITY : material.alphaCutoff();

        Transform first = base == null ? Transform.IDENTITY : base.transform;
        Transform second = emissive == null ? Transform.IDENTITY : emissive.transform;
        int[] constants = new int[4 * ROWS];
        Floats.putRow(constants, 0, 0, mirrored ? -1 : 1, material.lineWidth(), cutoff - CUTOFF_SLACK);
        Floats.putRow(constants, 1, color.x, color.y, color.z, color.w);
        Floats.putRow(constants, 2, material.linearEmissive(), 0);
        Floats.putRow(constants, 3, first.a(), first.b(), second.a(), second.b());
        Floats.putRow(constants, 4, first.c(), first.d(), second.c(), second.d());
        Floats.putRow(constants, 5, first.tx(), first.ty(), second.tx(), second.ty());
        boolean confined = group.part.mesh().staysInTexture;
        putLimits(confined ? base : null, constants, 4 * 6);
        putLimits(confined ? emissive : null, constants, 4 * 6 + 2);
        return new Look(variant, faces, mirrored, constants, base, emissive);
    }

    static int[] newConstants() {
        return new int[4 * ROWS];
    }

    /** Returns the look of the same group in a shadow map. The sun sees the same sides as an eye would. */
    Look casting() {
        if (!has(MeshShaders.MASKED | MeshShaders.TRANSLUCENT)) {
            boolean turned = mirrored && faces != Faces.BOTH;
            int[] bare = newConstants();
            Floats.putRow(bare, 0, 0, turned ? -1 : 1, 0, 0);
            return new Look(MeshShaders.CASTING, faces, turned, bare, null, null);
        }
        int kept = MeshShaders.TEXTURED
                | (has(MeshShaders.TRANSLUCENT) ? MeshShaders.TRANSLUCENT | MeshShaders.BLENDED : 0);
        return new Look(
                MeshShaders.CASTING | MeshShaders.MASKED | (variant & kept), faces, mirrored, constants, base, null);
    }

    boolean has(int bits) {
        return (variant & bits) != 0;
    }

    boolean isLike(Look other) {
        return variant == other.variant
                && faces == other.faces
                && mirrored == other.mirrored
                && Arrays.equals(constants, other.constants)
                && Objects.equals(base, other.base)
                && Objects.equals(emissive, other.emissive);
    }

    /** Writes the constants of a draw whose instances start at an offset in the list. */
    void writeConstants(int listOffset, int[] words, int at) {
        System.arraycopy(constants, 0, words, at, constants.length);
        words[at] = listOffset;
    }

    void refresh(DeviceFrame frame) {
        if (base != null) {
            base.image.refresh(frame);
        }
        if (emissive != null) {
            emissive.image.refresh(frame);
        }
    }

    void release(SharedResources shared) {
        Stream.of(base, emissive).filter(Objects::nonNull).forEach(held -> shared.images.release(held.image.form()));
    }

    /**
     * Writes the least positions at which a texture is read, and a row later the greatest. They keep the rim of a mesh that
     * shows a texture once from showing its far side.
     */
    private static void putLimits(@Nullable Sampled texture, int[] constants, int at) {
        for (int axis = 0; axis < 2; axis++) {
            double middle = 0;
            double reach = Float.MAX_VALUE;
            if (texture != null) {
                Transform t = texture.transform;
                Image image = texture.image.form().image();
                double span = axis == 0 ? Math.abs(t.a()) + Math.abs(t.c()) : Math.abs(t.b()) + Math.abs(t.d());
                middle = axis == 0 ? t.mapX(0.5, 0.5) : t.mapY(0.5, 0.5);
                reach = Math.max(0, span / 2 - TEXEL_SLACK / (axis == 0 ? image.width() : image.height()));
            }
            constants[at + axis] = Floats.bits(middle - reach);
            constants[at + 4 + axis] = Floats.bits(middle + reach);
        }
    }

    private static int shading(Group group) {
        Mesh3D mesh = group.part.mesh();
        if (mesh.topology() != Topology.TRIANGLES) {
            return MeshShaders.STROKED;
        }
        if (!group.part.material().isLit()) {
            return 0;
        }
        return (mesh.hasNormals() ? MeshShaders.SMOOTH : MeshShaders.FLAT)
                | (group.is(Group.RECEIVES) ? MeshShaders.SHADOWED : 0);
    }
}
