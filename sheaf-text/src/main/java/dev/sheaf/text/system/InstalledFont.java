package dev.sheaf.text.system;

import dev.sheaf.text.FontAxis;
import dev.sheaf.text.face.Description;
import dev.sheaf.text.face.Face;
import dev.sheaf.text.face.FontBytes;
import dev.sheaf.text.face.FontFile;
import dev.sheaf.text.face.Repertoire;
import dev.sheaf.text.face.Sfnt;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * A face in a font folder. It is read in three steps, each when it is first needed: its names and style, then its
 * characters, and then the whole file, which stays in memory from then on.
 */
final class InstalledFont {
    final Description description;

    private final Path path;
    private final int index;

    /** The file's bytes, which the faces of a collection share. */
    private final AtomicReference<ByteBuffer> data;

    private volatile @Nullable Repertoire repertoire;
    private @Nullable FontFile file;
    private boolean broken;

    private InstalledFont(Path path, int index, Description description, AtomicReference<ByteBuffer> data) {
        this.path = path;
        this.index = index;
        this.description = description;
        this.data = data;
    }

    static List<InstalledFont> list(Path path) throws IOException {
        return FontBytes.open(path, bytes -> {
            List<InstalledFont> faces = new ArrayList<>();
            AtomicReference<ByteBuffer> data = new AtomicReference<>();
            for (int i = 0, count = Sfnt.faceCount(bytes); i < count; i++) {
                faces.add(new InstalledFont(path, i, Description.of(new Sfnt(bytes, i)), data));
            }
            return faces;
        });
    }

    Repertoire repertoire() {
        Repertoire known = repertoire;
        if (known == null) {
            try {
                known = FontBytes.open(path, bytes -> Repertoire.of(new Sfnt(bytes, index)));
            } catch (IOException e) {
                SystemFonts.skip(path, e);
                known = Repertoire.NONE;
            }
            repertoire = known;
        }
        return known;
    }

    /** Returns the face as near to a style as its axes reach, or null if the file turns out to be damaged or gone. */
    synchronized @Nullable Face face(int weight, boolean italic) {
        if (file == null && !broken) {
            try {
                file = new FontFile(path.toString(), data(), index);
            } catch (IOException e) {
                SystemFonts.skip(path, e);
                broken = true;
            }
        }
        if (file == null) {
            return null;
        }
        Face face = file.face().withVariation("wght", weight).withVariation("ital", italic ? 1 : 0);
        // The angle of oblique text in CSS. The axis counts anticlockwise.
        return italic && !face.isItalic() ? face.withVariation("slnt", -14) : face;
    }

    /** Returns how far the face is from a style. As in CSS, width counts most, then slant, and then weight. */
    int distance(int weight, boolean italic) {
        int nearest = description.weight();
        int weightAxis = description.axis("wght");
        if (weightAxis >= 0) {
            FontAxis axis = description.axes().get(weightAxis);
            nearest = (int) Math.max(axis.minimum(), Math.min(weight, axis.maximum()));
        }
        boolean slants = description.italic() == italic
                || description.axis("ital") >= 0
                || (italic && description.axis("slnt") >= 0);
        // Bold text would rather be bolder and light text lighter. Normal text takes medium before light.
        boolean wrongWay = weight > 500 ? nearest < weight : nearest > (weight >= 400 ? 500 : weight);
        int lighter = nearest < weight ? 100 : 0;
        return 10_000 * Math.abs(description.width() - 5)
                + (slants ? 0 : 5000)
                + (wrongWay ? 2000 : lighter)
                + Math.abs(nearest - weight);
    }

    private ByteBuffer data() throws IOException {
        synchronized (data) {
            ByteBuffer bytes = data.get();
            if (bytes == null) {
                // Not a direct buffer of the JVM's, whose limit an emoji font of 180 MB could exceed by itself.
                bytes = FontBytes.open(
                        path,
                        file -> file.load(size -> MemoryUtil.memCalloc(size).order(ByteOrder.BIG_ENDIAN)));
                data.set(bytes);
            }
            return bytes;
        }
    }
}
