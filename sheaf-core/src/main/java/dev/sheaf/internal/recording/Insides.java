package dev.sheaf.internal.recording;

import static java.lang.invoke.MethodType.methodType;

import dev.sheaf.Batch;
import dev.sheaf.Image;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.pixels.GpuPixels;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** What lies behind a batch and an image, for the renderer. That is another module, and a public method would show it to users too. */
public final class Insides {
    private static final VarHandle RECORDING;
    private static final VarHandle BITMAP;
    private static final MethodHandle NEW_IMAGE;

    static {
        try {
            MethodHandles.Lookup batches = MethodHandles.privateLookupIn(Batch.class, MethodHandles.lookup());
            MethodHandles.Lookup images = MethodHandles.privateLookupIn(Image.class, MethodHandles.lookup());
            RECORDING = batches.findVarHandle(Batch.class, "recording", Recording.class);
            BITMAP = images.findVarHandle(Image.class, "bitmap", Bitmap.class);
            NEW_IMAGE =
                    images.findConstructor(Image.class, methodType(void.class, int.class, int.class, GpuPixels.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private Insides() {}

    public static Recording recording(Batch batch) {
        return (Recording) RECORDING.get(batch);
    }

    public static Bitmap bitmap(Image image) {
        return (Bitmap) BITMAP.get(image);
    }

    /** Returns an image that stands for a renderer's texture. */
    public static Image onGpu(int width, int height, GpuPixels pixels) {
        try {
            return (Image) NEW_IMAGE.invokeExact(width, height, pixels);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new AssertionError("A constructor of Image threw what it does not declare", e);
        }
    }
}
