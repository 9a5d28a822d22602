package dev.sheaf.assets.particle;

import static java.util.Map.entry;

import dev.sheaf.Blend;
import dev.sheaf.BlendFactors;
import dev.sheaf.BlendFactors.Factor;
import dev.sheaf.Blending;
import dev.sheaf.assets.AssetException;
import java.util.Map;
import java.util.Set;

/** The two OpenGL factors of an emitter's file, and what they mean for premultiplied colours. */
record BlendFunction(Factor source, Factor destination) {
    private static final int GL_SRC_ALPHA = 770;
    private static final int GL_ONE_MINUS_SRC_ALPHA = 771;

    private static final Map<Integer, Factor> FACTORS = Map.ofEntries(
            entry(0, Factor.ZERO),
            entry(1, Factor.ONE),
            entry(768, Factor.SRC_COLOR),
            entry(769, Factor.ONE_MINUS_SRC_COLOR),
            entry(GL_SRC_ALPHA, Factor.SRC_ALPHA),
            entry(GL_ONE_MINUS_SRC_ALPHA, Factor.ONE_MINUS_SRC_ALPHA),
            entry(772, Factor.DST_ALPHA),
            entry(773, Factor.ONE_MINUS_DST_ALPHA),
            entry(774, Factor.DST_COLOR),
            entry(775, Factor.ONE_MINUS_DST_COLOR),
            entry(776, Factor.SRC_ALPHA_SATURATE));

    private static final Set<Factor> READING_ALPHA =
            Set.of(Factor.SRC_ALPHA, Factor.ONE_MINUS_SRC_ALPHA, Factor.SRC_ALPHA_SATURATE);

    static BlendFunction read(Settings settings) throws AssetException {
        return new BlendFunction(
                factor(settings, "blendFuncSource", GL_SRC_ALPHA),
                factor(settings, "blendFuncDestination", GL_ONE_MINUS_SRC_ALPHA));
    }

    /** Returns the blend. Engines never show the alpha that they leave in the target, so it keeps an opaque one opaque. */
    Blending blending() {
        // A premultiplied colour has already been scaled by its alpha.
        Factor scale = source == Factor.SRC_ALPHA ? Factor.ONE : source;
        if (scale == Factor.ONE && destination == Factor.ONE) {
            return Blend.ADDITIVE;
        }
        BlendFactors factors = new BlendFactors(scale, destination, Factor.ONE, Factor.ONE_MINUS_SRC_ALPHA);
        return factors.equals(BlendFactors.OVER) ? Blend.SRC_OVER : factors;
    }

    /** Tells whether a particle's alpha shows at all. Engines keep its colour straight, so under (ONE, ONE) it does not. */
    boolean readsAlpha() {
        return READING_ALPHA.contains(source) || READING_ALPHA.contains(destination);
    }

    private static Factor factor(Settings settings, String key, int absent) throws AssetException {
        double number = settings.number(key, absent);
        Factor factor = FACTORS.get((int) number);
        if (factor == null || number != Math.rint(number)) {
            throw settings.field(key).invalid("an OpenGL blend factor: 0, 1, or 768 to 776");
        }
        return factor;
    }
}
