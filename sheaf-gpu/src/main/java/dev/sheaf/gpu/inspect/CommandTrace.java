package dev.sheaf.gpu.inspect;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists the commands that make the GPU work, whoever gives them. It is how a plug-in's own passes come to be seen. */
public final class CommandTrace {
    private static final int MAX_LINES = 200;

    private final List<String> lines = new ArrayList<>();
    private String latest = "";
    private int repeats;
    private int dropped;

    /** Returns commands that are listed as they are passed on. */
    public Commands follow(Commands commands) {
        return (Commands) Proxy.newProxyInstance(
                Commands.class.getClassLoader(), new Class<?>[] {Commands.class}, (proxy, method, arguments) -> {
                    try {
                        Object result = method.invoke(commands, arguments);
                        describe(method.getName(), arguments).ifPresent(this::add);
                        return result;
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    /** Returns the lines so far, and starts again. */
    public List<String> take() {
        if (dropped > 0) {
            lines.add("and " + dropped + " more");
        }
        List<String> taken = List.copyOf(lines);
        lines.clear();
        latest = "";
        dropped = 0;
        return taken;
    }

    private void add(String line) {
        if (dropped == 0 && line.equals(latest)) {
            lines.set(lines.size() - 1, line + " (" + ++repeats + " times)");
        } else if (lines.size() < MAX_LINES) {
            lines.add(line);
            latest = line;
            repeats = 1;
        } else {
            dropped++;
        }
    }

    private static Optional<String> describe(String command, @Nullable Object[] with) {
        return Optional.ofNullable(
                switch (command) {
                    case "beginPass" ->
                        "begin a pass on " + texture(with[0]) + (with[1] == null ? "" : ", cleared")
                                + (with[2] == null ? "" : ", with " + texture(with[2]));
                    case "beginDepthPass" -> "begin a pass on layer " + with[1] + " of " + texture(with[0]);
                    case "bindPipeline" -> "bind a pipeline";
                    case "drawIndexed" -> "draw " + with[1] + " indices";
                    case "drawInstanced" -> "draw " + with[1] + " instances of " + with[0] + " indices";
                    case "drawIndexedIndirect" -> "draw indirectly, count " + with[2];
                    case "dispatch" -> "dispatch " + with[0] + " × " + with[1] + " × " + with[2] + " groups";
                    case "copy" ->
                        with[0] instanceof GpuTexture ? "copy from " + texture(with[0]) : "copy from a buffer";
                    case "resolve" -> "resolve " + texture(with[0]);
                    case "generateMipmaps" -> "make the mipmaps of " + texture(with[0]);
                    case "suspend" -> "hand over to OpenGL or Vulkan code";
                    default -> null;
                });
    }

    private static String texture(@Nullable Object argument) {
        if (!(argument instanceof GpuTexture texture)) {
            return "nothing";
        }
        TextureSpec spec = texture.spec();
        return spec.width() + " × " + spec.height() + " " + spec.format()
                + (spec.samples() > 1 ? " of " + spec.samples() + " samples" : "");
    }
}
