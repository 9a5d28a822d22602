package dev.sheaf.benchmarks.width;

/** What is drawn. */
enum Subject {
    STROKES,
    DASHES,
    GRADIENTS,
    BLENDS,
    CLIPS,
    LAYERS,
    BLURS,
    TEXTURES,
    CHANGING,
    CJK;

    Crowd crowd(int count) {
        int kinds = Math.min(count, Feature.KINDS);
        float side = Crowd.side(count);
        Feature feature = switch (this) {
            case STROKES, DASHES -> new Strokes(kinds, side, this == DASHES);
            case GRADIENTS, BLENDS -> new Discs(kinds, side, this == BLENDS);
            case CLIPS -> new PathClips(kinds, side);
            case LAYERS, BLURS -> new Layers(side, this == BLURS);
            case TEXTURES, CHANGING -> new Textures(kinds, side, this == CHANGING);
            case CJK -> new Hanzi(kinds, side);
        };
        return new Crowd(feature, count);
    }
}
