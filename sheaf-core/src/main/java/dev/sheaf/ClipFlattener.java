package dev.sheaf;

import dev.sheaf.internal.recording.ClipRows;
import dev.sheaf.internal.recording.ClipShape;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.PassTable;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import org.jspecify.annotations.Nullable;

/**
 * Draws the coverage of a long chain of clips on a surface, which then stands in for the whole chain. So a pixel's work
 * is bounded however deep clips nest. A chain is drawn once, for all the clips that go on from it.
 */
final class ClipFlattener {
    private final Recording recording;
    private final Pen pen;
    private final ClipShape mask = new ClipShape();

    ClipFlattener(Recording recording, Pen pen) {
        this.recording = recording;
        this.pen = pen;
    }

    /** Returns a clip that keeps the same pixels as another, with a chain of one image. */
    int flatten(int clip) {
        ClipTable clips = recording.clips();
        if (!clips.hasFlatChain(clip)) {
            int chain = clips.chainAlone(clip);
            PassTable passes = recording.passes();
            Pass drawing = passes.current();
            Pass surface = passes.add();
            clips.readPixels(chain, surface.bounds);
            passes.enter(surface);
            pen.beginSprites(Paint.DEFAULT, Color.WHITE, Pen.NOTHING);
            pen.useSpace(Pen.PIXELS, chain);
            pen.addSolid(surface.bounds);
            pen.end(Features.NONE);
            passes.enter(drawing);
            mask.place(ClipRows.IMAGE, Pen.PIXELS, surface.bounds);
            mask.first = recording.regions().addSurface(surface.number());
            clips.setFlatChain(clip, mask);
        }
        int flat = clips.withFlatChain(clip);
        serveCurrentPass(flat);
        return flat;
    }

    /**
     * Has the surfaces of a clip reach as far as the pass that is being drawn. A captured clip may serve a layer whose
     * effects need more around a piece of the picture than the pass that flattened it did.
     */
    void serveCurrentPass(int clip) {
        double reach = recording.passes().current().reach;
        for (Pass surface = surfaceOf(clip); surface != null && surface.reach < reach; ) {
            surface.reach = reach;
            surface = surfaceOf(RecordReader.clip(recording, surface.section(0).start()));
        }
    }

    /** Returns the surface that ends a clip's chain, if one does. */
    private @Nullable Pass surfaceOf(int clip) {
        int region = recording.clips().outermostRegion(clip);
        int pass = region < 0 ? Pass.NONE : recording.regions().pass(region);
        return pass == Pass.NONE ? null : recording.passes().get(pass);
    }
}
