package dev.sheaf.gpu.texture;

import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** The GPU's copy of part of a bitmap, or of that part's mipmaps. It does not keep the bitmap alive. */
final class Resident extends WeakReference<Bitmap> {
    /** What a resident is a copy of. One instance is reused for look-ups; those in the cache never change. */
    static final class Key {
        final Area area = new Area();
        long bitmap;
        boolean mipmaps;

        Key set(long newBitmap, Area newArea, boolean newMipmaps) {
            bitmap = newBitmap;
            area.set(newArea);
            mipmaps = newMipmaps;
            return this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && bitmap == key.bitmap && mipmaps == key.mipmaps && area.equals(key.area);
        }

        @Override
        public int hashCode() {
            return Long.hashCode(bitmap) * 0x9E3779B9 + area.hashCode() + (mipmaps ? 1 : 0);
        }
    }

    final Key key;
    final @Nullable Mipmaps mipmaps;

    /** Where it lies in its page or its own texture. */
    final Area place = new Area();

    int layer;

    @Nullable
    GpuTexture ownTexture;

    /** Whether there was no room for it, so that it has a texture only while a draw call needs one. */
    boolean streamed;

    /** The texture that the pixels were last sent to, and the bitmap's version then. */
    @Nullable
    GpuTexture uploadedTo;

    long version;
    long versionOnItsWay;
    long lastFrame;

    /** Its {@linkplain dev.sheaf.internal.plan.TextureUse number} in the last frame that used it. */
    int textureNumber;

    Resident(Bitmap bitmap, Key key, ReferenceQueue<Bitmap> collected) {
        super(bitmap, collected);
        this.key = key;
        this.mipmaps = key.mipmaps ? new Mipmaps(key.area.width(), key.area.height()) : null;
    }

    int width() {
        return mipmaps == null ? key.area.width() : mipmaps.bitmap().width();
    }

    int height() {
        return mipmaps == null ? key.area.height() : mipmaps.bitmap().height();
    }

    /** Tells whether it is in the pages, or is to have a texture to itself. */
    boolean isPaged() {
        return ownTexture == null && !streamed;
    }

    long bytes() {
        return 4L * width() * height();
    }
}
