package dev.sheaf.gpu.inspect;

import dev.sheaf.BlendFactors;
import dev.sheaf.BreakReason;
import dev.sheaf.GpuCode;
import dev.sheaf.Stencil;
import dev.sheaf.internal.material.MaterialCode;
import dev.sheaf.internal.plan.Atlases;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.Section;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Puts a run's state into words, and what kept it from the run before. */
final class CallWords {
    private static final List<Map.Entry<Integer, String>> FEATURES = List.of(
            Map.entry(Features.SHAPES, "shapes"),
            Map.entry(Features.SHADOWS, "shadows"),
            Map.entry(Features.PATHS, "paths"),
            Map.entry(Features.GRADIENTS, "gradients"),
            Map.entry(Features.PATTERNS, "patterns and filters"),
            Map.entry(Features.MESHES, "meshes"),
            Map.entry(Features.KERNELS, "kernels"),
            Map.entry(Features.MATERIAL, "a material"),
            Map.entry(Features.CLIP_BOXES, "box clips"),
            Map.entry(Features.CLIP_SHAPES, "formula clips"),
            Map.entry(Features.CLIP_MASKS, "path and image clips"),
            Map.entry(Features.SILHOUETTE | Features.CLIP_STENCIL, "stencil masks"));

    private CallWords() {}

    static Map<String, String> state(Run run) {
        Map<String, String> state = new LinkedHashMap<>();
        GpuCode code = run.section().code();
        if (code != null) {
            state.put("Code", nameOf(code));
            return state;
        }
        String features = FEATURES.stream()
                .filter(feature -> (run.neededFeatures() & feature.getKey()) != 0)
                .map(Map.Entry::getValue)
                .collect(Collectors.joining(", "));
        state.put("Shader", features.isEmpty() ? "plain sprites" : features);
        MaterialCode material = run.material();
        if (material != null) {
            state.put("Material", material.name());
        }
        state.put("Blend", run.stencil().isMask() ? "none" : blend(run));
        state.put("Stencil", stencil(run));
        state.put("Scissor", scissor(run));
        return state;
    }

    /** Says how a run differs from the latest of its surface, which is the one that refused it and has this number. */
    static String why(Run run, Run before, int number) {
        String other = "call " + number;
        return switch (run.reason()) {
            case PIPELINE -> pipeline(run, before, other);
            case STENCIL -> contrast("stencil", stencil(run), other, stencil(before));
            case SCISSOR -> contrast("scissor", scissor(run), other, scissor(before));
            case TEXTURE_SLOTS ->
                "It needs another sampler slot, and " + other + " uses " + before.slotsUsed() + " of " + Run.SLOTS
                        + ".";
            case BUFFER_SIZE -> "With " + other + " it would have more than " + Run.MAX_SIZE + " quads.";
            case BACKDROP -> "It reads pixels that " + other + " may have drawn, so they have to be copied first.";
            case GPU_CODE ->
                run.isCode() ? "It is a program's own GPU code." : "It follows the GPU code of " + other + ".";
            default -> why(run.reason());
        };
    }

    /** Gives a reason that involves no other run. */
    static String why(BreakReason reason) {
        return switch (reason) {
            case MERGING_OFF -> "Merging is switched off.";
            case NEXT_PIECE -> "It is the first call of another piece of the picture.";
            default -> "It is the first call on its surface.";
        };
    }

    /** Says what would spare a call, where something would. */
    static String remedy(BreakReason reason) {
        return switch (reason) {
            case PIPELINE -> "A draw joins an earlier call with its pipeline if it overlaps nothing in between.";
            case STENCIL -> "A smooth clip needs no stencil, and ends no call.";
            case SCISSOR -> "A clip in place of a scissor ends no call. Occlusion sets a scissor only where that pays.";
            case TEXTURE_SLOTS -> "Layers, targets and images larger than a page take slots. Smaller images take none.";
            case BACKDROP -> "Draws that read the backdrop share a copy if they do not overlap.";
            case LAYER ->
                "Each layer, and each step of its effects, is a pass. From " + Atlases.MIN_PASSES
                        + " small ones on, those share atlases.";
            default -> "";
        };
    }

    /** Names a quad of a {@link Kind}. */
    static String kind(Run run, int kind) {
        if (run.isCode() || (run.features() & Features.CLIP_STENCIL) != 0) {
            return run.isCode() ? "area of GPU code" : "mask of a clip";
        }
        return switch (kind) {
            case Kind.SPRITE -> "sprite, glyph or solid fill";
            case Kind.BOX, Kind.FRAME -> "rectangle or frame";
            case Kind.OVAL, Kind.ARC -> "ellipse or arc";
            case Kind.SHADOW -> "shadow";
            case Kind.LINE -> "line";
            case Kind.STRIP -> "strip of a path";
            case Kind.PATH -> "small path";
            default -> "part of a mesh";
        };
    }

    /** A lambda's class has a made-up name, so it goes by the class that it was written in. */
    private static String nameOf(GpuCode code) {
        Class<?> type = code.getClass();
        return (type.isHidden() ? type.getNestHost() : type).getName();
    }

    private static String pipeline(Run run, Run before, String other) {
        if (!Objects.equals(run.material(), before.material())) {
            return contrast("material", material(run), other, material(before));
        }
        if (!blend(run).equals(blend(before))) {
            return contrast("blend", blend(run), other, blend(before));
        }
        boolean leaner = Integer.bitCount(run.neededFeatures()) < Integer.bitCount(before.neededFeatures());
        return (leaner ? "It has a leaner shader than " + other : "Its shader is richer than that of " + other)
                + ". A lean one pays for " + Section.LEAN_RUN
                + " plain sprites in a row, or on a software driver for a large plain shape.";
    }

    private static String contrast(String what, String own, String other, String others) {
        return "Its " + what + " is " + own + ", and that of " + other + " is " + others + ".";
    }

    private static String material(Run run) {
        MaterialCode material = run.material();
        return material == null ? "none" : "“" + material.name() + "”";
    }

    private static String blend(Run run) {
        BlendFactors blend = run.blend();
        if (run.blendsInShader()) {
            return "done in the shader";
        }
        if (blend.equals(BlendFactors.OVER) || blend.equals(BlendFactors.REPLACE)) {
            return blend.equals(BlendFactors.OVER) ? "source over" : "replace";
        }
        String colors = blend.sourceColor() + " + " + blend.destinationColor();
        return blend.equals(BlendFactors.of(blend.sourceColor(), blend.destinationColor()))
                ? colors
                : colors + " (alpha " + blend.sourceAlpha() + " + " + blend.destinationAlpha() + ")";
    }

    private static String stencil(Run run) {
        Stencil stencil = run.stencil();
        int reference = stencil.reference();
        return switch (stencil.role()) {
            case NONE -> "off";
            case CONTENT -> "a test for depth " + reference;
            case NARROW -> "a mask from depth " + reference + " to " + (reference + 1);
            case WIDEN -> "a mask from depth " + reference + " back to " + (reference - 1);
            case MARK_PLANE -> "a mask for plane " + Integer.numberOfTrailingZeros(reference);
            case WITHIN_PLANES -> "a test for the planes 0b" + Integer.toBinaryString(reference);
        };
    }

    private static String scissor(Run run) {
        Box box = run.scissor();
        return run.isScissored()
                ? String.format(
                        Locale.ROOT, "%.0f × %.0f at (%.0f, %.0f)", box.width(), box.height(), box.left, box.top)
                : "off";
    }
}
