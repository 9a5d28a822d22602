package dev.sheaf.gpu;

import dev.sheaf.gpu.inspect.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes what a frame cost as a line of JSON. Scripts depend on the names. */
final class StatsFile {
    private StatsFile() {}

    static void write(FrameStats stats, DeviceInfo device, OutputStream out) throws IOException {
        Map<String, Object> members = new LinkedHashMap<>();
        members.put("backend", device.backend().id());
        members.put("device", device.name());
        members.put("primitives", stats.primitives());
        members.put("culled", stats.culled());
        members.put("occluded", stats.occluded());
        members.put("drawCalls", stats.drawCalls());
        members.put("composited", stats.composited());
        members.put("pipelineBinds", stats.pipelineBinds());
        members.put("uploadedBytes", stats.uploadedBytes());
        members.put("instances", stats.instances());
        members.put("visibleInstances", stats.visibleInstances());
        Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
        new Json(text).write(members);
        text.append('\n').flush();
    }
}
