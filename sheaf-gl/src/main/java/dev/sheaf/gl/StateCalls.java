package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.system.JNI.callV;

/** The functions that set how triangles become pixels. */
final class StateCalls extends GlCalls {
    /** Whether blending is set for the first draw buffer alone, which is all that the device draws on. */
    private boolean blendsFirstOnly;

    StateCalls(long[] addresses) {
        super(addresses);
    }

    /** Has later calls leave the blending of the other draw buffers as it is. OpenGL ES has the functions for that from 3.2 on. */
    void blendFirstBufferOnly() {
        blendsFirstOnly = true;
    }

    void setBlending(boolean on) {
        if (blendsFirstOnly) {
            set(GL_BLEND, 0, on);
        } else {
            set(GL_BLEND, on);
        }
    }

    void blendEquations(int color, int alpha) {
        if (blendsFirstOnly) {
            blendEquations(0, color, alpha);
        } else {
            callV(color, alpha, at(GlEntry.BlendEquationSeparate));
        }
    }

    void blendFactors(int sourceColor, int destinationColor, int sourceAlpha, int destinationAlpha) {
        if (blendsFirstOnly) {
            blendFactors(0, sourceColor, destinationColor, sourceAlpha, destinationAlpha);
        } else {
            callV(sourceColor, destinationColor, sourceAlpha, destinationAlpha, at(GlEntry.BlendFuncSeparate));
        }
    }

    void blendEquations(int buffer, int color, int alpha) {
        callV(buffer, color, alpha, at(GlEntry.BlendEquationSeparatei));
    }

    void blendFactors(int buffer, int sourceColor, int destinationColor, int sourceAlpha, int destinationAlpha) {
        callV(buffer, sourceColor, destinationColor, sourceAlpha, destinationAlpha, at(GlEntry.BlendFuncSeparatei));
    }

    void clearColor(float red, float green, float blue, float alpha) {
        callV(red, green, blue, alpha, at(GlEntry.ClearColor));
    }

    void clipControl(int origin, int depth) {
        callV(origin, depth, at(GlEntry.ClipControl));
    }

    void colorMask(int buffer, int[] mask) {
        callV(buffer, mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0, at(GlEntry.ColorMaski));
    }

    void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        callV(red, green, blue, alpha, at(GlEntry.ColorMask));
    }

    void cullFace(int face) {
        callV(face, at(GlEntry.CullFace));
    }

    void depthFunc(int function) {
        callV(function, at(GlEntry.DepthFunc));
    }

    void depthMask(boolean write) {
        callV(write, at(GlEntry.DepthMask));
    }

    void depthRange(float near, float far) {
        callV(near, far, at(GlEntry.DepthRangef));
    }

    void disable(int capability) {
        callV(capability, at(GlEntry.Disable));
    }

    void enable(int capability) {
        callV(capability, at(GlEntry.Enable));
    }

    void frontFace(int winding) {
        callV(winding, at(GlEntry.FrontFace));
    }

    void pixelStorei(int name, int value) {
        callV(name, value, at(GlEntry.PixelStorei));
    }

    void polygonMode(int face, int mode) {
        callV(face, mode, at(GlEntry.PolygonMode));
    }

    void polygonOffset(float slope, float constant) {
        callV(slope, constant, at(GlEntry.PolygonOffset));
    }

    void polygonOffsetClamp(float slope, float constant, float clamp) {
        callV(slope, constant, clamp, at(GlEntry.PolygonOffsetClamp));
    }

    void provokingVertex(int convention) {
        callV(convention, at(GlEntry.ProvokingVertex));
    }

    void scissor(int x, int y, int width, int height) {
        callV(x, y, width, height, at(GlEntry.Scissor));
    }

    void set(int capability, boolean on) {
        callV(capability, at(on ? GlEntry.Enable : GlEntry.Disable));
    }

    void set(int capability, int index, boolean on) {
        callV(capability, index, at(on ? GlEntry.Enablei : GlEntry.Disablei));
    }

    /** Sets a face's test, its three operations and its write mask. */
    void stencilFace(int face, int[] values) {
        callV(face, values[0], values[1], values[2], at(GlEntry.StencilFuncSeparate));
        callV(face, values[3], values[4], values[5], at(GlEntry.StencilOpSeparate));
        callV(face, values[6], at(GlEntry.StencilMaskSeparate));
    }

    void stencilFunc(int function, int reference, int mask) {
        callV(function, reference, mask, at(GlEntry.StencilFunc));
    }

    void stencilMask(int mask) {
        callV(mask, at(GlEntry.StencilMask));
    }

    void stencilOp(int stencilFail, int depthFail, int pass) {
        callV(stencilFail, depthFail, pass, at(GlEntry.StencilOp));
    }

    void viewport(int x, int y, int width, int height) {
        callV(x, y, width, height, at(GlEntry.Viewport));
    }
}
