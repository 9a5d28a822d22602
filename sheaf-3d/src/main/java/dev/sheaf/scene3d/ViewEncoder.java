package dev.sheaf.scene3d;

import dev.sheaf.Color;
import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.cull.CullFrustum;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Faces;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.Resource;
import dev.sheaf.gpu.device.SamplerSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.gpu.device.Winding;
import dev.sheaf.scene3d.MeshPipelines.Step;
import org.jspecify.annotations.Nullable;

/**
 * Records one view of a scene, on the device's thread: the uploads, a cull and a pass for each cascade, a cull and a pass for
 * the view itself, and a last pass that puts it on the canvas. A renderer has one, which keeps no scene between views.
 */
final class ViewEncoder implements Resource {
    private final SharedResources shared;
    private final MeshPass pass;
    private final MeshCompositor compositor;
    private final InstanceUploader uploader = new InstanceUploader();
    private final double[] numbers = new double[Setting.NUMBERS];
    private final Setting setting = new Setting();
    private final Viewpoint view = new Viewpoint();
    private final LightAxes light = new LightAxes();
    private final Cascades cascades = new Cascades();
    private final ViewBlock block = new ViewBlock();
    private final Volume visible = new Volume();
    private final CullFrustum frustum = new CullFrustum();
    private final float[] background = new float[4];
    private final int[] constants = new int[4];

    private ViewEncoder(DeviceFrame frame) {
        shared = SharedResources.of(frame);
        pass = new MeshPass(shared, block);
        compositor = new MeshCompositor(shared, block);
    }

    static ViewEncoder of(DeviceFrame frame) {
        return frame.keep(ViewEncoder.class, ViewEncoder.class, (first, key) -> new ViewEncoder(first));
    }

    void encode(DeviceFrame frame, Scene3D scene) {
        SceneCopy copy = frame.keep(scene, SceneCopy.class, SceneCopy::new);
        frame.readArguments(numbers);
        setting.read(numbers);
        copy.checkSameNodes(frame.number(), setting.edits);
        copy.update(frame, scene.table, uploader);
        shared.tick();
        view.read(frame, numbers, scene.table);
        boolean blank = scene.table.showing() == 0 && Color.alpha(setting.background) == 0;
        if (!blank && view.toClip.isFinite()) {
            light.set(setting.lighting.direction());
            frame.countInstances(scene.table.showing(), 0);
            ViewFormat format = ViewFormat.of(frame, setting.antiAliased);
            int mapSize = fitCascades(frame, scene, copy);
            if (hasSlowRasteriser(frame) && MeshCompositor.suits(frame, copy, format, mapSize, cascades.count())) {
                compute(frame, scene, copy, format, mapSize);
            } else {
                GpuTexture shadows = mapSize == 0 ? null : drawShadows(frame, copy, mapSize);
                composite(frame, format, rasterise(frame, scene, copy, format, shadows));
            }
        }
    }

    @Override
    public void close() {}

    /** Returns the size of the maps, or zero if no shadow can show. */
    private int fitCascades(DeviceFrame frame, Scene3D scene, SceneCopy copy) {
        Lighting3D lighting = setting.lighting;
        if (!lighting.hasShadows() || !scene.table.anyCasts() || !copy.anyReceivesShadows()) {
            return 0;
        }
        int size = Math.min(lighting.shadowMapSize(), frame.device().limits().maxTextureSize());
        cascades.fit(view, lighting, light, size);
        return size;
    }

    private void prepareCascade(DeviceFrame frame, SceneCopy copy, int layer, int size) {
        cull(frame, copy, cascades.get(layer).casters, true);
        block.setCascade(view, light, cascades.get(layer), size);
    }

    private void prepareView(DeviceFrame frame, Scene3D scene, SceneCopy copy) {
        view.readVolume(copy.widestLine(), visible);
        cull(frame, copy, visible, false);
        copy.blendOrder.sort(scene.table, view.camera, visible);
        block.setView(view, light, setting.lighting, cascades);
    }

    private void compute(DeviceFrame frame, Scene3D scene, SceneCopy copy, ViewFormat format, int mapSize) {
        int maps = mapSize == 0 ? 0 : cascades.count();
        compositor.start(mapSize, maps);
        for (int layer = 0; layer < maps; layer++) {
            prepareCascade(frame, copy, layer, mapSize);
            compositor.drawMap(frame, copy, layer);
        }
        prepareView(frame, scene, copy);
        compositor.drawView(frame, copy, format, linear(setting.background));
    }

    private GpuTexture drawShadows(DeviceFrame frame, SceneCopy copy, int size) {
        GpuTexture maps = shared.passTextures.shadowMaps(size, Math.max(1, cascades.count()));
        Commands commands = frame.commands();
        for (int layer = 0; layer < cascades.count(); layer++) {
            prepareCascade(frame, copy, layer, size);
            commands.beginDepthPass(maps, layer, 0);
            commands.setDepthBias(0, -MeshShaders.SINK_TEXELS);
            pass.startShadows(frame);
            for (int i = 0; i < copy.pages.size(); i++) {
                pass.draw(frame, copy.pages.get(i), copy.pages.get(i).casters);
            }
            pass.end(commands);
        }

        return maps;
    }

    /** Returns a texture with the view in its corner, as premultiplied linear light. */
    private GpuTexture rasterise(
            DeviceFrame frame, Scene3D scene, SceneCopy copy, ViewFormat format, @Nullable GpuTexture shadows) {
        prepareView(frame, scene, copy);
        PassTextures textures = shared.passTextures;
        GpuTexture color = textures.plain(format.color, format.samples, view.width, view.height);
        GpuTexture depth = textures.plain(
                Format.DEPTH, format.samples, color.spec().width(), color.spec().height());
        Commands commands = frame.commands();
        boolean clears = !hasSlowRasteriser(frame);
        commands.beginPass(color, clears ? linear(setting.background) : null, depth, 0);
        commands.setViewport(0, 0, view.width, view.height);
        commands.setScissor(0, 0, view.width, view.height);
        pass.start(frame, format, shadows, view.mirrored);
        for (int i = 0; i < copy.pages.size(); i++) {
            pass.draw(frame, copy.pages.get(i), copy.pages.get(i).opaque);
        }
        if (!clears) {
            drawBackground(frame, format);
            pass.start(frame, format, shadows, view.mirrored);
        }
        pass.drawBlended(frame, scene.table, copy);
        pass.end(commands);
        return color;
    }

    private void cull(DeviceFrame frame, SceneCopy copy, Volume volume, boolean forShadows) {
        if (!frame.uses(Optimization.CULL)) {
            volume.setEverything();
        }
        volume.write(view.camera.eye(), frustum);
        for (int i = 0; i < copy.pages.size(); i++) {
            copy.pages.get(i).cull(frame, frustum, forShadows);
        }
    }

    /** Such a GPU takes as long to clear a sample as to draw one. Only there does a surface have storage. */
    private static boolean hasSlowRasteriser(DeviceFrame frame) {
        return frame.surface().spec().storage();
    }

    private void drawBackground(DeviceFrame frame, ViewFormat format) {
        Floats.putRow(constants, 0, linear(setting.background));
        Commands commands = frame.commands();
        commands.bindPipeline(shared.pipelines.step(Step.BACKGROUND, format));
        commands.setFaces(Faces.BOTH, Winding.COUNTER_CLOCKWISE);
        commands.setConstants(constants);
        commands.bindIndices(shared.triangle);
        commands.drawIndexed(0, 3);
        frame.countDraws(1, 1);
    }

    private void composite(DeviceFrame frame, ViewFormat format, GpuTexture picture) {
        Commands commands = frame.commands();
        if (hasSlowRasteriser(frame)) {
            bindComposite(frame, shared.pipelines.step(Step.COMPOSITE_IMAGE, format), picture);
            commands.bindImage(frame.surface());
            ViewPixels.dispatch(frame);
        } else {
            commands.beginPass(frame.surface(), null, null);
            frame.setScissor();
            bindComposite(frame, shared.pipelines.step(Step.COMPOSITE, format), picture);
            commands.bindIndices(shared.triangle);
            commands.drawIndexed(0, 3);
            commands.endPass();
        }
        frame.countDraws(1, 1);
    }

    private void bindComposite(DeviceFrame frame, Pipeline pipeline, GpuTexture picture) {
        ViewPixels.write(frame, constants);
        frame.commands().bindPipeline(pipeline);
        frame.commands().bindTexture(0, picture, SamplerSpec.NEAREST);
        frame.commands().setConstants(constants);
    }

    private float[] linear(int color) {
        float alpha = Color.alpha(color) / 255f;
        background[0] = alpha * (float) Srgb.toLinear(Color.red(color));
        background[1] = alpha * (float) Srgb.toLinear(Color.green(color));
        background[2] = alpha * (float) Srgb.toLinear(Color.blue(color));
        background[3] = alpha;
        return background;
    }
}
