package dev.sheaf.cli.demo.page;

import dev.sheaf.Color;

/** The pages' colours: a sky at dusk, and teal to set it off. */
public final class Palette {
    public static final int PAGE = 0xFF0D0E1C;
    public static final int INK = 0xFF1A1B38;
    public static final int INDIGO = 0xFF2F2A6B;
    public static final int VIOLET = 0xFF7456F1;
    public static final int ROSE = 0xFFE9509A;
    public static final int CORAL = 0xFFFF7A66;
    public static final int GOLD = 0xFFFFC663;
    public static final int CREAM = 0xFFFFF2E0;
    public static final int TEAL = 0xFF38D6C4;
    public static final int MIST = 0xFF9A9CC4;

    private Palette() {}

    /** Returns the sky's colours, from the light to the dark. */
    public static int[] dusk() {
        return new int[] {GOLD, CORAL, ROSE, VIOLET};
    }

    /** Returns the opaque colour at a place from 0 to 1 along evenly spaced colours. */
    public static int along(double place, int... colors) {
        double scaled = Math.max(0, Math.min(1, place)) * (colors.length - 1);
        int index = Math.min((int) scaled, colors.length - 2);
        int from = colors[index];
        int to = colors[index + 1];
        double share = scaled - index;
        return Color.rgb(
                mix(Color.red(from), Color.red(to), share),
                mix(Color.green(from), Color.green(to), share),
                mix(Color.blue(from), Color.blue(to), share));
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }
}
