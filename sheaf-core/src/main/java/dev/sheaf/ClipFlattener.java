package dev.sheaf;

import dev.sheaf.internal.recording.ClipRows;
import dev.sheaf.internal.recording.ClipShape;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.PassTable;
import dev.sheaf.internal.recording.Recording;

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
            surface.reach = drawing.reach;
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
        return clips.withFlatChain(clip);
    }
}
