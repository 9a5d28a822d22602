package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Resource;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.texture.TargetPixels;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * What a program holds on a renderer's device: targets, hosts' images and read-backs. Each is freed when it is closed, or
 * else once it is unreachable. It is used on the device's thread.
 */
final class Holdings {
    private final DeviceLease lease;
    private final KeptStates resources = new KeptStates();
    private final Set<TargetPixels> pictures = Collections.newSetFromMap(new WeakHashMap<>());

    Holdings(DeviceLease lease) {
        this.lease = lease;
    }

    /** Makes the pixels of a target, which are transparent. */
    TargetPixels create(TextureSpec spec) {
        return add(createBlank(spec), false);
    }

    TargetPixels add(GpuTexture texture, boolean straightAlpha) {
        TargetPixels pixels = new TargetPixels(lease.device(), texture, straightAlpha);
        hold(pixels, texture);
        pictures.add(pixels);
        return pixels;
    }

    /** Returns a target's texture, which is a new and transparent one if its own has gone with a device. */
    GpuTexture texture(TargetPixels pixels) {
        if (!pixels.texture().isOpen()) {
            pixels.setTexture(createBlank(pixels.spec()));
            hold(pixels, pixels.texture());
        }
        return pixels.texture();
    }

    /** Gives an owner a resource, in place of any that it had. */
    void hold(Object owner, Resource resource) {
        free(owner);
        resources.add(owner, Resource.class, resource);
    }

    void free(Object owner) {
        resources.close(owner, Resource.class);
    }

    void close(TargetPixels pixels) {
        pixels.markClosed();
        pictures.remove(pixels);
        free(pixels);
    }

    void freeUnreachable() {
        resources.closeUnreachable();
    }

    /** Marks every picture as lost, and returns how many there are. */
    int loseAll() {
        pictures.forEach(pixels -> pixels.setLost(true));
        return pictures.size();
    }

    /** Hands every picture to the lease's new device. */
    void moveAll() {
        pictures.forEach(pixels -> pixels.moveTo(lease.device()));
    }

    private GpuTexture createBlank(TextureSpec spec) {
        Device device = lease.device();
        GpuTexture blank = device.createTexture(spec);
        try {
            Commands commands = device.begin();
            commands.beginPass(blank, new float[4], null);
            commands.endPass();
        } catch (GpuException e) {
            blank.close();
            throw e;
        }
        device.submit();
        return blank;
    }
}
