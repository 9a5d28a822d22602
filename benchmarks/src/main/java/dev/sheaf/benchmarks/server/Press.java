package dev.sheaf.benchmarks.server;

import dev.sheaf.benchmarks.race.Contender;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;

/** What one of a server's threads draws maps with. It keeps nothing of one map for the next. */
abstract class Press implements AutoCloseable {
    final BufferedImage image = new BufferedImage(Feature.SIDE, Feature.SIDE, BufferedImage.TYPE_INT_RGB);

    /** Leaves a map's pixels in the image. */
    abstract void draw(List<Feature> map);

    String device() {
        return "the CPU";
    }

    int drawCalls() {
        return Contender.UNKNOWN;
    }

    final int[] pixels() {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    @Override
    public void close() {}
}
