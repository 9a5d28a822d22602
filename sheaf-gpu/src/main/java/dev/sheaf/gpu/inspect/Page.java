package dev.sheaf.gpu.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;

/**
 * Writes a report as one HTML page. All that comes from a program or its files is in the JSON, and the script makes only text
 * nodes of that.
 */
public final class Page {
    private static final List<String> SCRIPTS =
            List.of("common.js", "heat.js", "stage.js", "list.js", "calls.js", "resources.js", "timings.js", "main.js");

    private Page() {}

    public static void write(String title, Report report, OutputStream stream) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
        out.write(read("page.html"));
        out.write("<style>\n" + read("page.css") + "</style>\n<script id=\"data\" type=\"application/json\">");
        new Json(out).write(Map.of("title", title, "report", report));
        out.write("</script>\n");
        for (String script : SCRIPTS) {
            out.write("<script>\n" + read(script) + "</script>\n");
        }
        out.flush();
    }

    private static String read(String name) throws IOException {
        try (InputStream in = requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
