package dev.sheaf.benchmarks;

import java.util.Locale;

/** The benchmark scenes, all 1920 x 1080. */
enum Scene {
    SPRITES_SMALL(4, 1),
    SPRITES_MIXED(4, 64),
    SPRITES_LARGE(24, 1);

    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;

    final int spriteSize;
    final int textures;

    Scene(int spriteSize, int textures) {
        this.spriteSize = spriteSize;
        this.textures = textures;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
