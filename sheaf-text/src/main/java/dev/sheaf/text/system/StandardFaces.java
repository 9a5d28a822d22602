package dev.sheaf.text.system;

import dev.sheaf.text.face.Face;
import dev.sheaf.text.face.FontBytes;
import dev.sheaf.text.face.FontFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The faces of Roboto that come with the library. Each is loaded when it is first asked for. */
public final class StandardFaces {
    static final String FAMILY = "Roboto";

    private static final Map<String, Face> LOADED = new ConcurrentHashMap<>();

    private StandardFaces() {}

    public static Face nearest(int weight, boolean italic) {
        String style;
        if (weight < 350) {
            style = italic ? "LightItalic" : "Light";
        } else if (weight < 450) {
            style = italic ? "Italic" : "Regular";
        } else if (weight < 550) {
            style = italic ? "MediumItalic" : "Medium";
        } else {
            style = italic ? "BoldItalic" : "Bold";
        }
        return LOADED.computeIfAbsent(style, StandardFaces::load);
    }

    private static Face load(String style) {
        String name = "roboto/Roboto-" + style + ".ttf";
        try (InputStream in = StandardFaces.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IOException("it is missing from the jar of sheaf-text");
            }
            ByteBuffer data = FontBytes.read(in).load(ByteBuffer::allocateDirect);
            return new FontFile(name, data, 0).face();
        } catch (IOException e) {
            throw new UncheckedIOException(name + ": " + e.getMessage(), e);
        }
    }
}
