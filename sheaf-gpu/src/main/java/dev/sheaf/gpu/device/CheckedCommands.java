package dev.sheaf.gpu.device;

import org.jspecify.annotations.Nullable;

/** Holds commands to their contract, and passes those that keep it, and that do something, on to a backend's. */
final class CheckedCommands implements Commands {
    private final Arguments check;
    private final Limits limits;
    private final BoundState bound;

    /** Null between submissions. */
    private @Nullable Commands backend;

    /** Whether the faces or the depth bias may differ from those that a pass starts with. In 2D they never do. */
    private boolean rasteriserChanged;

    CheckedCommands(Arguments check, Limits limits) {
        this.check = check;
        this.limits = limits;
        this.bound = new BoundState(check);
    }

    void start(Commands commands) {
        backend = commands;
        resumed();
    }

    void finish() {
        outsidePass("submit");
        drop();
    }

    void drop() {
        backend = null;
        bound.endPass();
    }

    long passes() {
        return bound.passes();
    }

    @Override
    public void copy(GpuBuffer source, long sourceOffset, GpuBuffer destination, long destinationOffset, long bytes) {
        Commands commands = outsidePass("copy");
        check.range(source, sourceOffset, bytes);
        check.range(destination, destinationOffset, bytes);
        if (source == destination && Math.abs(sourceOffset - destinationOffset) < bytes) {
            throw new IllegalArgumentException("A copy of %d bytes from offset %d to %d of one buffer overlaps itself"
                    .formatted(bytes, sourceOffset, destinationOffset));
        }
        if (bytes > 0) {
            commands.copy(source, sourceOffset, destination, destinationOffset, bytes);
        }
    }

    @Override
    public void copy(
            GpuBuffer source,
            long offset,
            GpuTexture texture,
            int level,
            int layer,
            int x,
            int y,
            int width,
            int height) {
        Commands commands = outsidePass("copy");
        TextureSpec spec = check.copiedTo(texture);
        Arguments.index("level", level, spec.levels());
        Arguments.index("layer", layer, spec.layerCount());
        Arguments.rectangle(x, y, width, height, spec, level);
        check.pixels(source, offset, texture, width, height);
        if (width > 0 && height > 0) {
            commands.copy(source, offset, texture, level, layer, x, y, width, height);
        }
    }

    @Override
    public void copy(GpuTexture source, GpuBuffer destination) {
        Commands commands = outsidePass("copy");
        TextureSpec spec = check.plainColor(source, "A copy");
        check.pixels(destination, 0, source, spec.width(), spec.height());
        commands.copy(source, destination);
    }

    @Override
    public void copy(
            GpuTexture source, int sourceX, int sourceY, GpuTexture destination, int x, int y, int width, int height) {
        Commands commands = outsidePass("copy");
        Arguments.rectangle(sourceX, sourceY, width, height, check.plainColor(source, "A copy"), 0);
        Arguments.rectangle(x, y, width, height, check.destination(source, destination, "A copy"), 0);
        if (width > 0 && height > 0) {
            commands.copy(source, sourceX, sourceY, destination, x, y, width, height);
        }
    }

    @Override
    public void resolve(GpuTexture source, GpuTexture destination) {
        Commands commands = outsidePass("resolve");
        check.owned(source);
        Arguments.require(source.spec().samples() > 1, "The source of a resolve", "several samples", source);
        check.destination(source, destination, "A resolve");
        commands.resolve(source, destination);
    }

    @Override
    public void generateMipmaps(GpuTexture texture) {
        Commands commands = outsidePass("generateMipmaps");
        if (check.color(texture, "Making mipmaps").levels() > 1) {
            commands.generateMipmaps(texture);
        }
    }

    @Override
    public void beginPass(GpuTexture color, float @Nullable [] clear, @Nullable GpuTexture depth, float clearDepth) {
        Commands commands = outsidePass("beginPass");
        check.colorTarget(color, clear);
        if (depth != null) {
            check.depthTarget(depth, 0, clearDepth);
            Arguments.covers(depth, color);
        }
        commands.beginPass(color, clear, depth, clearDepth);
        passBegan(color, depth);
    }

    @Override
    public void beginDepthPass(GpuTexture depth, int layer, float clearDepth) {
        Commands commands = outsidePass("beginDepthPass");
        check.depthTarget(depth, layer, clearDepth);
        commands.beginDepthPass(depth, layer, clearDepth);
        passBegan(null, depth);
    }

    @Override
    public void endPass() {
        insidePass("endPass").endPass();
        bound.endPass();
    }

    @Override
    public boolean inPass() {
        return bound.inPass();
    }

    @Override
    public void suspend() {
        insidePass("suspend").suspend();
        bound.forgetBindings();
    }

    @Override
    public Object nativeObjects() {
        return insidePass("nativeObjects").nativeObjects();
    }

    @Override
    public void resume() {
        insidePass("resume").resume();
        resumed();
    }

    @Override
    public void bindPipeline(Pipeline pipeline) {
        Commands commands = recording();
        bound.bind(pipeline);
        commands.bindPipeline(pipeline);
    }

    @Override
    public void bindStorage(int slot, GpuBuffer buffer, long offset, long bytes) {
        Commands commands = recording();
        check.range(buffer, BufferUse.STORAGE, offset, bytes);
        Arguments.aligned(offset, Limits.STORAGE_ALIGNMENT);
        if (bytes == 0 || bytes > limits.maxStorageRange()) {
            throw new IllegalArgumentException(
                    "A storage binding has 1 to %d bytes, not %d".formatted(limits.maxStorageRange(), bytes));
        }
        Arguments.index("storage slot", slot, limits.maxStorageBuffers());
        bound.bindStorage(slot, buffer);
        commands.bindStorage(slot, buffer, offset, bytes);
    }

    @Override
    public void bindTexture(int slot, GpuTexture texture, SamplerSpec sampler) {
        Commands commands = recording();
        check.sampled(texture, sampler);
        bound.bindTexture(slot, texture);
        commands.bindTexture(slot, texture, sampler);
    }

    @Override
    public void bindImage(GpuTexture texture) {
        Commands commands = recording();
        check.owned(texture);
        Arguments.require(texture.spec().storage(), "STORAGE_IMAGE", "storage", texture);
        bound.bindImage(texture);
        commands.bindImage(texture);
    }

    @Override
    public void bindIndices(GpuBuffer buffer) {
        Commands commands = recording();
        check.range(buffer, BufferUse.INDEX, 0, 0);
        bound.bindIndices(buffer);
        commands.bindIndices(buffer);
    }

    @Override
    public void setConstants(int[] words) {
        Commands commands = recording();
        bound.pipeline();
        if (words.length == 0 || words.length > MAX_CONSTANTS || words.length % 4 != 0) {
            throw new IllegalArgumentException(
                    "Constants are 4 to %d words, in fours, not %d".formatted(MAX_CONSTANTS, words.length));
        }
        commands.setConstants(words);
    }

    @Override
    public void setViewport(int x, int y, int width, int height) {
        Commands commands = insidePass("setViewport");
        Arguments.rectangle(x, y, width, height, bound.target(), 0);
        if (width == 0 || height == 0) {
            throw new IllegalArgumentException("A viewport cannot be empty, as %d x %d is".formatted(width, height));
        }
        commands.setViewport(x, y, width, height);
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        Commands commands = insidePass("setScissor");
        Arguments.rectangle(x, y, width, height, bound.target(), 0);
        commands.setScissor(x, y, width, height);
    }

    @Override
    public void setStencil(int reference, int readMask, int writeMask) {
        insidePass("setStencil").setStencil(reference, readMask, writeMask);
    }

    @Override
    public void setFaces(Faces drawn, Winding front) {
        insidePass("setFaces").setFaces(drawn, front);
        rasteriserChanged = true;
    }

    @Override
    public void setDepthBias(float constant, float slope) {
        insidePass("setDepthBias").setDepthBias(constant, slope);
        rasteriserChanged = true;
    }

    @Override
    public void drawInstanced(int indexCount, int instanceCount, int firstIndex, int baseVertex, int firstInstance) {
        Commands commands = insidePass("A draw");
        bound.checkDraw(firstIndex, indexCount);
        if (instanceCount < 0 || firstInstance < 0) {
            throw new IllegalArgumentException(
                    "A draw cannot have %d instances from number %d".formatted(instanceCount, firstInstance));
        }
        if (firstInstance != 0 && !limits.firstInstance()) {
            throw new IllegalArgumentException("The device needs a firstInstance of 0, not " + firstInstance
                    + ": give the shader its offset as a constant");
        }
        if (indexCount > 0 && instanceCount > 0) {
            commands.drawInstanced(indexCount, instanceCount, firstIndex, baseVertex, firstInstance);
        }
    }

    @Override
    public void drawIndexedIndirect(GpuBuffer buffer, long offset, int count) {
        Commands commands = insidePass("A draw");
        bound.checkDraw(0, 0);
        check.range(buffer, BufferUse.INDIRECT, offset, (long) count * INDIRECT_BYTES);
        Arguments.aligned(offset, Integer.BYTES);
        if (count > 0) {
            commands.drawIndexedIndirect(buffer, offset, count);
        }
    }

    @Override
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        Commands commands = outsidePass("dispatch");
        bound.checkSlots();
        if ((groupsX | groupsY | groupsZ) < 0 || Math.max(groupsX, Math.max(groupsY, groupsZ)) > limits.maxGroups()) {
            throw new IllegalArgumentException("A dispatch has 0 to %d groups along each axis, not %d x %d x %d"
                    .formatted(limits.maxGroups(), groupsX, groupsY, groupsZ));
        }
        commands.dispatch(groupsX, groupsY, groupsZ);
    }

    private void passBegan(@Nullable GpuTexture color, @Nullable GpuTexture depth) {
        bound.beginPass(color, depth);
        if (rasteriserChanged) {
            setFaces(Faces.BOTH, Winding.COUNTER_CLOCKWISE);
            setDepthBias(0, 0);
            rasteriserChanged = false;
        }
    }

    private void resumed() {
        bound.forgetBindings();
        rasteriserChanged = true;
    }

    private Commands recording() {
        if (backend == null) {
            throw new IllegalStateException("No submission is open: commands are good from begin() until submit()");
        }
        return backend;
    }

    private Commands outsidePass(String command) {
        if (inPass()) {
            throw new IllegalStateException(command + " cannot happen during a pass: call endPass first");
        }
        return recording();
    }

    private Commands insidePass(String command) {
        if (!inPass()) {
            throw new IllegalStateException(command + " needs a pass: call beginPass first");
        }
        return recording();
    }
}
