package dev.sheaf.scene3d;

/** What a draw keeps of its scene, as numbers that follow those of its {@link Viewpoint}: everything but the nodes. */
final class Setting {
    private static final int BACKGROUND = Viewpoint.NUMBERS;
    private static final int ANTI_ALIASED = BACKGROUND + 1;
    private static final int EDITS = BACKGROUND + 2;
    private static final int LIGHTING = BACKGROUND + 3;

    /** All the numbers of a draw. */
    static final int NUMBERS = LIGHTING + Lighting3D.NUMBERS;

    final Lighting3D lighting = new Lighting3D();
    int background;
    boolean antiAliased;

    /** How many changes the scene's instances had been through. */
    long edits;

    static void write(Scene3D scene, double[] numbers) {
        numbers[BACKGROUND] = scene.background();
        numbers[ANTI_ALIASED] = scene.isAntiAliased() ? 1 : 0;
        numbers[EDITS] = (double) scene.table.edits();
        scene.lighting().write(numbers, LIGHTING);
    }

    void read(double[] numbers) {
        background = (int) numbers[BACKGROUND];
        antiAliased = numbers[ANTI_ALIASED] != 0;
        edits = (long) numbers[EDITS];
        lighting.read(numbers, LIGHTING);
    }
}
