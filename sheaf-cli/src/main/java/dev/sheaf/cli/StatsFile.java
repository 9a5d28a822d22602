package dev.sheaf.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.internal.file.WholeFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Writes what a frame cost as JSON. Scripts depend on the names. */
final class StatsFile {
    private StatsFile() {}

    static void write(Path file, DeviceInfo device, FrameStats stats) throws IOException {
        WholeFiles.write(file, out -> write(out, device, stats));
    }

    private static void write(OutputStream out, DeviceInfo device, FrameStats stats) throws IOException {
        try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            json.useDefaultPrettyPrinter().writeStartObject();
            json.writeStringField("backend", device.backend().id());
            json.writeStringField("device", device.name());
            json.writeNumberField("primitives", stats.primitives());
            json.writeNumberField("culled", stats.culled());
            json.writeNumberField("occluded", stats.occluded());
            json.writeNumberField("drawCalls", stats.drawCalls());
            json.writeNumberField("composited", stats.composited());
            json.writeNumberField("pipelineBinds", stats.pipelineBinds());
            json.writeNumberField("uploadedBytes", stats.uploadedBytes());
            json.writeNumberField("instances", stats.instances());
            json.writeNumberField("visibleInstances", stats.visibleInstances());
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }
}
