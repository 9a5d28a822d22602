package dev.sheaf.gl;

import java.util.stream.Stream;
import org.lwjgl.system.FunctionProvider;

/** The entry points that the device calls, named as in the specification. */
enum GlEntry {
    ActiveTexture,
    AttachShader,
    BindBuffer,
    BindBufferBase,
    BindBufferRange,
    BindFramebuffer,
    BindImageTexture,
    BindSampler,
    BindTexture,
    BindVertexArray,
    BlendEquationSeparate,
    BlendEquationSeparatei,
    BlendFuncSeparate,
    BlendFuncSeparatei,
    BlitFramebuffer,
    BufferData,
    BufferStorage("EXT"),
    CheckFramebufferStatus,
    Clear,
    ClearBufferfi,
    ClearBufferfv,
    ClearColor,
    ClientWaitSync,
    ClipControl("EXT"),
    ColorMask,
    ColorMaski,
    CompileShader,
    CopyBufferSubData,
    CopyTexSubImage2D,
    CreateProgram,
    CreateShader,
    CullFace,
    DebugMessageCallback("KHR"),
    DeleteBuffers,
    DeleteFramebuffers,
    DeleteProgram,
    DeleteQueries,
    DeleteSamplers,
    DeleteShader,
    DeleteSync,
    DeleteTextures,
    DeleteVertexArrays,
    DepthFunc,
    DepthMask,
    DepthRangef,
    Disable,
    Disablei,
    DispatchCompute,
    DrawArrays,
    DrawElementsIndirect,
    DrawElementsInstanced,
    DrawElementsInstancedBaseVertex,
    DrawElementsInstancedBaseVertexBaseInstance,
    Enable,
    Enablei,
    FenceSync,
    Flush,
    FramebufferTexture2D,
    FramebufferTextureLayer,
    FrontFace,
    GenBuffers,
    GenFramebuffers,
    GenQueries,
    GenSamplers,
    GenTextures,
    GenVertexArrays,
    GenerateMipmap,
    GetError,
    GetFloatv,
    GetFramebufferAttachmentParameteriv,
    GetInteger64i_v,
    GetInteger64v,
    GetIntegeri_v,
    GetIntegerv,
    GetInternalformativ,
    GetProgramInfoLog,
    GetProgramiv,
    GetQueryObjectui64v("EXT"),
    GetShaderInfoLog,
    GetShaderiv,
    GetString,
    GetStringi,
    GetUniformLocation,
    IsEnabledi,
    LinkProgram,
    MapBufferRange,
    MemoryBarrier,
    MultiDrawElementsIndirect,
    PixelStorei,
    PolygonMode,
    PolygonOffset,
    PolygonOffsetClamp("EXT"),
    ProvokingVertex,
    QueryCounter("EXT"),
    ReadPixels,
    SamplerParameteri,
    Scissor,
    ShaderSource,
    StencilFunc,
    StencilFuncSeparate,
    StencilMask,
    StencilMaskSeparate,
    StencilOp,
    StencilOpSeparate,
    TexStorage2D,
    TexStorage2DMultisample,
    TexStorage3D,
    TexSubImage2D,
    TexSubImage3D,
    Uniform4uiv,
    UnmapBuffer,
    UseProgram,
    Viewport;

    /** What OpenGL ES adds to the name, where it has the function only as an extension. */
    private final String esSuffix;

    GlEntry() {
        this("");
    }

    GlEntry(String esSuffix) {
        this.esSuffix = esSuffix;
    }

    /** Returns the current context's address of each entry, by ordinal. */
    static long[] load(FunctionProvider functions, boolean es) {
        return Stream.of(values())
                .mapToLong(entry -> functions.getFunctionAddress("gl" + entry + (es ? entry.esSuffix : "")))
                .toArray();
    }
}
