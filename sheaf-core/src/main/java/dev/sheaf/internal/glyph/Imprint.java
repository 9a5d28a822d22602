package dev.sheaf.internal.glyph;

import dev.sheaf.internal.recording.FixedEntries;
import org.jspecify.annotations.Nullable;

/**
 * The looked-up glyphs of a stretch of one baseline, kept with their text so that drawing it again is at most a copy: 2 ns a
 * glyph against 13. It serves wherever the text is drawn from the same strike with the same fraction of a pixel in x, and names its
 * sheets by number, so that it keeps none of them alive.
 */
public final class Imprint extends FixedEntries {
    /** Text that is drawn in two ways by turns soon stops replacing its imprint, unless each turn is this long. */
    private static final int MAX_PATIENCE = 1024;

    /** The glyphs of the text that it stands for. */
    public final int start;

    public final int end;
    public final float baseline;

    /** The records are white and have no state, and their regions are indices into this. */
    public final int[] sheets;

    public final int phaseY;

    private final Strike strike;
    private final double fraction;

    /** How many draws in a row have to want the same other imprint, for this one to be replaced. */
    private final int patience;

    // What the latest draws wanted instead. Threads may race on these, which changes only when an imprint is replaced.
    private double wanted;
    private int misses;

    Imprint(Press press, int[] words, int[] sheets, @Nullable Imprint before) {
        super(words);
        this.start = press.start;
        this.end = press.end;
        this.baseline = press.baseline;
        this.strike = press.strike;
        this.fraction = press.fraction;
        this.phaseY = press.phaseY;
        this.sheets = sheets;
        this.patience = before == null ? 2 : Math.min(MAX_PATIENCE, 2 * before.patience);
    }

    /** Tells whether it is what a draw needs, if its sheets are still there. */
    public boolean serves(Strike wantedStrike, double wantedFraction, int wantedPhaseY) {
        boolean serves = strike == wantedStrike
                && fraction == wantedFraction
                && (phaseY == wantedPhaseY || phaseY == Strike.STACKED);
        if (serves && misses != 0) {
            misses = 0;
        }
        return serves;
    }

    /** Notes that a draw had to look its glyphs up, and tells whether to keep those instead. Text that pans or zooms does not. */
    boolean yieldsTo(Press press) {
        if (strike == press.strike
                && fraction == press.fraction
                && (phaseY == press.phaseY || press.phaseY == Strike.STACKED)) {
            return true;
        }
        double signature = press.fraction + Math.PI * press.strike.size + Math.E * press.phaseY;
        misses = signature == wanted ? misses + 1 : 1;
        wanted = signature;
        return misses >= patience;
    }
}
